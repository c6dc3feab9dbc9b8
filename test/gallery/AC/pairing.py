"""Sound: the pairing in Python, which the benchmark times."""


def main():
    height, width, turn = input().split()
    height, width, second = int(height), int(width), turn == "Second"
    if height <= width + second:
        print("No")
        return
    print("Yes", flush=True)

    partner = {}
    for i in range(1, width + 2 + second):
        for j in range(width + 1):
            if i > j + second:
                pair = ("|", i, j), ("-", i - 1, j)
            elif i < j + second:
                pair = ("|", i, j + 1), ("-", i, j)
            else:
                pair = ("|", i, j + 1), ("|", i + 1, j + 1)
            partner[pair[0]], partner[pair[1]] = pair[1], pair[0]
    rows, columns = range(1, height + 1), range(1, width + 2)
    free = dict.fromkeys(("|", i, j) for i in rows for j in columns)
    free.update(dict.fromkeys(("-", i, j) for i in rows[:-1] for j in columns[:-1]))

    def answer(closed):
        door = partner.get(closed)
        door = door if door in free else next(iter(free), None)
        if door:
            del free[door]
            print(*door, flush=True)

    if not second:
        answer(None)
    while (line := input().split())[0] in "|-":
        closed = line[0], int(line[1]), int(line[2])
        del free[closed]
        answer(closed)


main()
