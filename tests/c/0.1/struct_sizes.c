/* The size of every struct of 0.1 that may not grow, and then a zero. This is compiled twice:
 * against that release's header, and against today's. */
#include <edgewise.h>
#include <stddef.h>

const size_t SIZES[] = {
    sizeof(ew_tile),     sizeof(ew_rect),      sizeof(ew_place),    sizeof(ew_edge),
    sizeof(ew_edge_run), sizeof(ew_dungeon),   sizeof(ew_level),    sizeof(ew_level_info),
    sizeof(ew_room),     sizeof(ew_tile_info), sizeof(ew_mark),     sizeof(ew_edge_info),
    sizeof(ew_contents), sizeof(ew_entity),    sizeof(ew_obstacle), sizeof(ew_query),
    sizeof(ew_path),     sizeof(ew_stop),      sizeof(ew_distance), sizeof(ew_move),
    sizeof(ew_color),    sizeof(ew_sheet),     sizeof(ew_resolved), 0};
