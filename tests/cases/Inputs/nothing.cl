// A second input, so that oclc links.
