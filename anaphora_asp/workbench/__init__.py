"""The page in the browser. Only `server` and `page` import NiceGUI."""
