"""Which regions the phone, the dashboard and the TV show. `screens.html` lays them out."""
