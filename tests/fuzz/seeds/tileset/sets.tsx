<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sets" tilewidth="4" tileheight="4" tilecount="16" columns="4">
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="0"/>
 <image source="sheet.png" trans="ff00ff" width="16" height="16"/>
 <tile id="1" probability="0.25"/>
 <wangsets>
  <wangset name="Cave" type="mixed" tile="-1">
   <wangcolor name="Floor" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="Rock" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="2" wangid="1,1,1,2,2,2,2,2"/>
   <wangtile tileid="3" wangid="2,2,2,2,2,2,2,2"/>
  </wangset>
  <wangset name="Fence" type="edge" tile="-1">
   <wangcolor name="Wall" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
  <wangset name="Pool" type="corner" tile="-1">
   <wangcolor name="Water" color="#0000ff" tile="-1" probability="1"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
