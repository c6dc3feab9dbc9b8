/* The cost of being a process at all. */
int main(void) {
    return 0;
}
