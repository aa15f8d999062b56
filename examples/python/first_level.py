"""Generate a level, route across it and draw it as level.png."""

import edgewise

level = edgewise.generate(seed=7)[0]
assert level.start and level.exit
path = level.path(level.start, level.exit, doors="all")
level.render("tiles", cell=16, paths=[path]).save("level.png")
print(len(path) - 1, "steps")
