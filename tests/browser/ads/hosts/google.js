// Stands in for exitapi.js.
host.require(document.currentScript.parentNode === document.head, "exitapi.js goes in the head");
window.ExitApi = { exit: host.exit("ExitApi.exit") };

addEventListener("load", () => {
  const [name, content] = host.options.meta;
  const found = document.head.querySelector(`meta[name="${name}"]`)?.content;
  host.require(found === content, `${name} must be ${content}`);
});
