from django.urls import path

from builder.demo import views

urlpatterns = [
    path("", views.campaign_page, name="demo"),
    path("art/<slug:name>.svg", views.drawing, name="demo-drawing"),
]
