// Props, plants and items, without their outlines and shadows.
#include "art/built_in/typed.hpp"

namespace edgewise::art {

const std::string_view typed_props = R"(
rubble          crate         barrel      statue        brazier     table
.....lll......  OOOOOOOOOOOO  ..OOOOOO..  l....wl....g  .....f....  ..........y.................
....lwllg.....  OqqqqqqqqqqO  .OqqOqqOo.  ll..wwlg..gg  ....ff..f.  .OOOOOOOOOwOOOOOOOOOOOOOOOO.
....llllgg....  OqOOOOOOOOOO  OqqqOqqOOo  lwl.wdld.lgg  ..f.fyf...  OqqqqqqqqqwqqqqqqqqqqrRqqqqO
..ll.lggdd.l..  nnnnnnnnnnnn  oOOOOOOOon  lwl.wllg.lgg  ..ffyyff..  OqqwwwiqqYyYqqqlwwlqqrRqqqqO
.lwlg.gdd.llg.  lOOOOOOOOOOg  llllggggdd  lwll.lg.llgg  .rfyywyfr.  OOOwgwiOOOOOOOlwfowlOOOOOOOO
.llggdlllg.gd.  OOonoonoonOo  OqOnOoonon  .lwlwwllglg.  .rfywwyfr.  OqqwwwiqqqqqqqqlwwlqqqqqeeqO
..gddlwllgg...  OnOOoonoonno  OqOnOoonon  .llwwlllggg.  llgfyyfggd  OqqqqqqqqqqqqqqqqqqqqqqqEEqO
ll...lllggd.lg  OnooOOnoonno  OqOnOoonon  ..l.wlwlg.g.  .lgggggdd.  OOOOOOOOOOOOOOOOOOOOOOOOOOOO
lgd..ggggdd.gd  OnoonoOOonno  llllggggdd  ....wlwlg...  ..gggddd..  oooooooooooooooooooooooooooo
..............  OnoonoonOOno  oOOnooonnn  ....wllgg...  ....gd....  .on......................on.
..............  OnnnnnnnnnOo  .oOnooonn.  ...wwlllgg..  ....gd....  .on......................on.
..............  gooooooooood  ..nnnnnn..  ..llllllllg.  ..lgggdd..  .on......................on.
..............  ............  ..........  ..ggggggggd.  ..........  ............................
..............  ............  ..........  ..gddddddddd  ..........  ............................

table_1x2
.OOOOOOOOOO.
OqqqOqqOqqqO
OqqqOqyOqqqO
OqqqOqwOqqqO
OqqqOqwOqqqO
OqqqOYyYqqqO
OqqqOqqOqqqO
OqwwwiqOqqqO
OqwgwiqOqqqO
OqwwwiqOqqqO
OqqqOqqOqqqO
OqqqOqqOrRqO
OqqqOqqOrRqO
OqqqOqqOqqqO
OqqqOqqOqqqO
OqqlwwlOqqqO
OqlwfowlqqqO
OqqlwwlOqqqO
OqqqOqqOqqqO
OqqqOqqOeeqO
OqqqOqqOEEqO
OqqqOqqOqqqO
OOOOOOOOOOOO
oooooooooooo
.on......on.
.on......on.
.on......on.

chest         clutter     bush            fern            tree            pine
.OOOOOOOOOO.  ...OOOO...  .....3333.....  ......4.......  ....33443.....  ......4.......
OyqqqqqqqqyO  ....oo....  ..33.34432....  ..4...43...3..  ..3344443322..  .....443......
OyOOOOOOOOYo  ...qqOO...  .3443343322...  ..34..33..33..  .334443333222.  .....332......
oyooooooooYo  ..qqqOOo..  .343333322232.  ...33.32.32...  .343333433222.  ....44332.....
nYnnnyynnnYn  .qqqOOOOo.  33332334322332  44..33322..33.  33333344332221  ...4433221....
oyoooykoooYn  .qqOOOOoo.  34323344332221  .333.322.3322.  33343333322221  ....32221.....
oyoooYYoooYn  .qOOOOOoo.  23222333322211  ...33222222...  23333232222211  ...4443322....
oyooooooooYn  .OOOOOooo.  22232222222111  .332221212222.  .222322222111.  ..443332221...
nYnnnnnnnnYn  ..oooooo..  .122221211211.  ....11111.....  .122221211111.  ...2222111....
............  ..........  ..1111111111..  ..............  ...11111111...  ..444333222...
............  ..........  ..............  ..............  ......on......  .44333222211..
............  ..........  ..............  ..............  .....oonn.....  ..222221111...
............  ..........  ..............  ..............  ..............  ......n.......

mushrooms       crystals        snag         boulder       floe          pebbles
...3443.......  ......4.......  ...2.......  ....33332...  ..44444.....  .......443..
.33w44332.....  .....443......  ...2...3...  ..33444332..  .444444444..  .443..43332.
3333333w22....  .....432...4..  3..32..2...  .3344333322.  44443444444.  43332..221..
2222222211....  .4...432..432.  .2..2.32..3  .3433333222.  344444444443  32221.......
....wi....343.  443..432..432.  ..2.322..2.  333333232221  233444443332  .111...43...
....wi...33w22  .432.432.4321.  ...3222222.  333322222211  .2233333221.  .......21...
.33.wi....wi..  .432.4321432..  ....322....  222222221111  ...111111...  ............
3w22wi....wi..  ..43243214321.  ....321....  .2111111111.  ............  ............
.wi.ii....ii..  ..3223221321..  ....321....  ............  ............  ............
..............  .111111111111.  ...32211...  ............  ............  ............
)";

const std::string_view typed_items = R"(
gold         gem        potion    map_scroll   bomb       escape_scroll  sword        bow
.....yy....  ..cwccb..  ...Oo...  qwwqqwwqqw.  .......yf  .wwwwwwwii     .........ww  .OOo...
....ywyY...  .cwwccbb.  ..lwll..  qwwwwwwrwrq  ......O.y  .wwwwwwi.i     ........wwl  .w.OO..
..yyYYYYy..  wwccccbbB  ...cl...  qweewwwwrwq  .....O...  .wwwbwwi..     .......wwl.  .w..OO.
.ywyYyywyY.  bbbwcbBBB  ..c..l..  qeeEewwrwrq  ...ggg...  .wwbbbwi..     ......wwl..  .w...O.
.YYYywyYYY.  .bbccbBB.  .cwrrrR.  qwEEwwowwwq  ..ddddd..  .wbwbwbi..     .y...wwl...  .w...on
yywyYYYyywy  ..bcbBB..  cwrrrrRR  qwwwowwwbbq  .dlgdddd.  .wwwbwwi..     .yy.wwl....  .w...on
YYYY.YYYYYY  ...cbB...  crrrrrRR  qwowwwwbbbq  .dgddddd.  .wwwbwwi..     ..yywl.....  .w...on
...........  ....b....  .rrrRRR.  .OqqOOqqOOO  .ddddddk.  iiiiiiwi..     ...yY......  .w...O.
...........  .........  ..RRRR..  ...........  .dddddkk.  iiiiiii...     ..onYY.....  .w..Oo.
...........  .........  ........  ...........  ..ddkkk..  ..........     yon..Y.....  .w.Oo..
...........  .........  ........  ...........  .........  ..........     YY.........  .Ooo...

staff        shield     armor        ring      item       key           lock   bones
........pp.  wllllllgg  .wll...lgg.  ...rr...  ..q.q.O..  .443........  .332.  .wwwi.......
.......pwpp  lbbbyBBBg  wwlllgllggg  ..rwrR..  ...qOO...  4..32.......  .3.2.  wwwwii......
.......ppPP  lbbbyBBBg  wlgwwlllgdg  ..yRRY..  ...rrR...  4..344433332  44332  wkwkii....wi
......yYPP.  lyyyyYYYg  ...wwllgg..  .yy..yY.  ..qqOOo..  3..22...2.21  43k32  wwwii....wii
.....OoY...  lbbbyBBBg  ..lwllllgd.  yw....yY  .qqOOOOo.  .221....2..1  33k21  .wiw...wi...
....Oo.....  lbbbYBBBg  ..lwllllgd.  yy....YY  qqOOyOOoo  ............  22211  ......wi....
...Oo......  .lbbYBBg.  ...nnyYnn..  .yy..YY.  qOOOOOOoo  ............  .....  ...wwi......
..Oo.......  ..lbYBg..  ..lwlllggd.  ..YYYY..  .OOOOooo.  ............  .....  ....ii..w..w
.Oo........  ...lgg...  ..llglgggd.  ........  .........  ............  .....  ........wwii
Oo.........  .........  ...........  ........  .........  ............  .....  ............

unknown   one_way
.mmmmmm.  ...y..
mmp..mmp  ...yy.
.....mmp  yyywyy
...mmmp.  YYYyyY
...mmp..  ...yY.
........  ...Y..
...mmp..  ......
...ppp..  ......
)";

}  // namespace edgewise::art
