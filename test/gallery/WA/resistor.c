/* Shannon's rule: make every unfixed door a resistor, put a battery between the entrance and the
 * exit, and open the door with the most voltage across it. Strong, and not always right. */
#include "arena.h"
#include "tactics.h"

int main(void) {
    static Arena arena;
    arena_read(&arena);
    return arena_play(&arena, arena_winnable(&arena), tactics_busiest);
}
