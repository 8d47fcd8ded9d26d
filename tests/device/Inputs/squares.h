int square(int confidential) { return confidential * confidential; }
