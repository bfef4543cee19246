from django.contrib import admin
from django.urls import re_path

from builder.assets import views
from builder.assets.uploads import KINDS

urlpatterns = [
    re_path(f"^({'|'.join(KINDS)})/$", admin.site.admin_view(views.upload), name="upload")
]
