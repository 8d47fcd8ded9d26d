int part(void) { return 10; }
