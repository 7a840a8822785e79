// Shows the sentence for a browser older than `src/floor.json`. Such a browser may not even parse the page's own script.
if (!(
  window.CSS &&
  CSS.supports('height', '1dvh') &&
  CSS.supports('selector(:has(a))') &&
  CSS.supports('zoom', '2') &&
  [].findLast
)) {
  document.getElementById('too-old').removeAttribute('hidden');
}
