// A static host, where the link opens a tab.
window.open = (url, target = "_blank") => {
  host.require(target === "_blank", "the link must open in a new tab");
  host.open("window.open", url);
  return {};
};
