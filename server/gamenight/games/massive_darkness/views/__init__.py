"""What is shown: the API's views, and the presenters of the screens."""
