"""What marketers and operators use; also the Django project."""
