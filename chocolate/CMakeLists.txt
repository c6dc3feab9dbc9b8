add_solution(chocolate)
