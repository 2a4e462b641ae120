"""One module for each file format. `formats` picks among them."""
