void describe(void);

int main(void) {
  describe();
  return 0;
}
