// Swagger UI needs iOS 16.4, which is more than the games do.
if (window.SwaggerUIBundle) SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });
else document.getElementById("api").textContent = document.body.dataset.tooOld;
