// Campaign Manager 360 finds the click tag in the head, and puts its own link there after loading.
addEventListener("load", () => {
  const declared = /var clickTag = "https:/.test(document.head.textContent);
  host.require(declared, "the head must declare clickTag");
  host.require(document.querySelector('meta[name="ad.size"]'), "ad.size is missing");
  window.clickTag = "https://ads.test/counted";
});
