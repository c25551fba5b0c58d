"""Results outside the site: widgets, preview images, oEmbed and the share panel."""
