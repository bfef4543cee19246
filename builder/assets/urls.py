from django.contrib import admin
from django.urls import path

from builder.assets import views

urlpatterns = [path("picture/", admin.site.admin_view(views.upload), name="upload-picture")]
