<catalogue version="2">
  <item id="flask" type="dungeon" smoke="2" light="3" damage="2" feat="break_door" length="2"/>
  <field id="fire" hostile="true" damage="1"><stats move="-1"/></field>
  <skill id="gale" cost="0" push="3" shape="line" length="6"/>
  <skill id="breath" damage="4" field="fire" shape="cone"/>
  <skill id="salve" cost="0" heal="5" range="3"/>
  <hero id="scout" skills="gale salve" items="flask flask">
    <stats health="30" attack="5" speed="6" range="1" reach="7" move="6" light="4" darkvision="2"/>
  </hero>
  <hero id="guard"><stats health="30" attack="6" speed="3"/></hero>
  <monster id="goblin" skills="breath salve" flies="true" flees_at="50" band="ogre" opens_doors="true">
    <stats health="12" focus="3" attack="6" speed="4"/>
  </monster>
  <monster id="ogre" size="2x2"><stats health="40" attack="9" reach="2"/></monster>
  <party heroes="scout guard"/>
</catalogue>
