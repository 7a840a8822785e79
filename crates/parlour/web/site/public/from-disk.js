// A browser runs neither modules nor workers for a page that was opened from a folder.
if (location.protocol === 'file:') document.getElementById('from-disk').removeAttribute('hidden');
