add_solution(dungeon)
