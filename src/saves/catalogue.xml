<?xml version="1.0" encoding="UTF-8"?>
<!-- Edgewise's built-in catalogue. docs/catalogue.md explains each attribute. -->
<catalogue version="2">

  <!-- Treasure turns into gold when it is picked up. -->
  <item id="gold" name="Gold" type="treasure" value="15" frequency="10"/>
  <item id="gem" name="Gem" type="treasure" value="60" frequency="2"/>

  <!-- Dungeon items are used up. -->
  <item id="potion" name="Potion" type="dungeon" value="20" frequency="8" heal="18" range="1"
        about="Heals one hero, even a fallen one."/>
  <item id="map_scroll" name="Map scroll" type="dungeon" value="30" frequency="1" feat="reveal_map"
        about="Shows the whole level, with its secret doors and traps."/>
  <item id="bomb" name="Bomb" type="dungeon" value="35" frequency="3" feat="break_door"
        damage="12" all="true" shape="burst" length="2" about="Breaks a door, or blasts many foes."/>
  <item id="escape_scroll" name="Escape scroll" type="dungeon" value="40" frequency="1" feat="escape"
        about="Back to where you came into the level, even from a fight."/>

  <!-- A hero wears one item in each slot. -->
  <item id="sword" name="Sword" type="equipment" slot="weapon" value="50" frequency="1">
    <stats attack="3"/>
  </item>
  <item id="bow" name="Longbow" type="equipment" slot="weapon" value="50" frequency="1">
    <stats attack="2" range="1"/>
  </item>
  <item id="staff" name="Staff" type="equipment" slot="weapon" value="50" frequency="1">
    <stats attack="1" focus="3"/>
  </item>
  <item id="shield" name="Shield" type="equipment" slot="shield" value="40" frequency="1">
    <stats defence="1"/>
  </item>
  <item id="armor" name="Mail shirt" type="equipment" slot="body" value="70" frequency="1">
    <stats defence="2" speed="-1"/>
  </item>
  <item id="ring" name="Ring of vigour" type="equipment" slot="ring" value="80" frequency="1">
    <stats health="5" speed="2"/>
  </item>

  <!-- Any other id that a door names becomes a key too. -->
  <item id="iron_key" name="Iron key" type="key"/>
  <item id="brass_key" name="Brass key" type="key"/>
  <item id="silver_key" name="Silver key" type="key"/>
  <item id="gold_key" name="Gold key" type="key"/>

  <!-- Field effects lie on one team for some rounds. -->
  <field id="bulwark" name="Bulwark" rounds="3"><stats defence="3"/></field>
  <field id="sanctuary" name="Sanctuary" rounds="3" heal="4"/>
  <field id="blaze" name="Blaze" rounds="2" hostile="true" damage="2"/>
  <field id="frost" name="Frost" rounds="3" hostile="true"><stats attack="-3" speed="-4"/></field>
  <field id="venom" name="Venom" rounds="3" hostile="true" damage="2"/>
  <field id="acid" name="Acid" rounds="3" hostile="true"><stats defence="-2"/></field>
  <field id="curse" name="Curse" rounds="3" hostile="true"><stats attack="-2"/></field>
  <field id="thicket" name="Thicket" rounds="3" zone="overgrown"><stats defence="1"/></field>
  <field id="deep_water" name="Deep water" rounds="3" zone="flooded"><stats attack="-1"/></field>
  <field id="embers" name="Embers" rounds="3" zone="scorched" damage="1"/>

  <!-- Skills cost focus. -->
  <skill id="bulwark" name="Bulwark" cost="2" field="bulwark"
         about="+3 defence for the party, 3 rounds."/>
  <skill id="cleave" name="Cleave" cost="2" rank="2" power="90" all="true" shape="emanation"
         about="Hits every foe in reach."/>
  <skill id="aimed_shot" name="Aimed shot" cost="2" power="200" about="Double damage to one foe."/>
  <skill id="volley" name="Volley" cost="3" rank="3" power="110" all="true" shape="burst" range="8"
         about="Rains arrows on many foes."/>
  <skill id="fireball" name="Fireball" cost="3" power="120" all="true" field="blaze"
         shape="burst" length="2" range="7" about="Hits many foes, and burns for 2 rounds."/>
  <skill id="frost" name="Frost" cost="2" rank="2" field="frost" shape="cone" length="5"
         about="Foes get -3 attack and -4 speed, 3 rounds."/>
  <skill id="mend" name="Mend" cost="2" heal="5" power="100"
         about="Heals one hero, even a fallen one."/>
  <skill id="sanctuary" name="Sanctuary" cost="3" rank="3" field="sanctuary"
         about="Heals the party by 4 a round, 3 rounds."/>
  <!-- These three are only for fights on the map. -->
  <skill id="smoke_pot" name="Smoke pot" cost="1" smoke="3" shape="burst"
         about="Nobody sees through it, for 3 rounds."/>
  <skill id="gust" name="Gust" cost="1" push="2" shape="cone" length="3"
         about="Blows all in a cone 2 tiles back."/>
  <skill id="throw_torch" name="Throw torch" cost="0" light="4" range="7"
         about="It burns where it lands."/>
  <!-- The rest are monsters'. -->
  <skill id="corrode" name="Corrode" cost="1" power="80" field="acid"/>
  <skill id="hex" name="Hex" cost="1" field="curse"/>
  <skill id="dark_mend" name="Dark mending" cost="1" heal="10"/>
  <skill id="sweep" name="Sweep" cost="1" power="65" all="true" shape="cone" length="2" push="1"/>
  <skill id="maul" name="Maul" cost="1" power="150"/>
  <skill id="fangs" name="Fangs" cost="1" power="100" field="venom"/>

  <hero id="knight" name="Knight" row="front" skills="bulwark cleave" items="potion">
    <stats health="30" focus="4" attack="7" defence="2" speed="4" light="6"/>
    <growth health="4" attack="1"/>
  </hero>
  <hero id="ranger" name="Ranger" row="back" skills="aimed_shot volley smoke_pot">
    <stats health="20" focus="4" attack="6" defence="1" speed="8" range="1" reach="8" move="6"/>
    <growth health="3" attack="1"/>
  </hero>
  <hero id="mage" name="Mage" row="back" skills="fireball frost gust">
    <stats health="16" focus="6" attack="4" speed="6" range="1"/>
    <growth health="2" focus="1" attack="1"/>
  </hero>
  <hero id="cleric" name="Cleric" row="front" skills="mend sanctuary throw_torch">
    <stats health="24" focus="6" attack="5" defence="1" speed="5" light="5"/>
    <growth health="3" focus="1" attack="1"/>
  </hero>
  <party heroes="knight ranger mage cleric"/>

  <!-- A monster's rank is the number of its level. -->
  <monster id="rat" name="Rat" escorts="rat rat rat" escort_chance="60" sleep_chance="30"
           gold="1" experience="3" frequency="5">
    <stats health="10" attack="6" speed="7" sight="4" move="6"/>
    <growth health="4" attack="2"/>
  </monster>
  <monster id="bat" name="Bat" escorts="bat bat" escort_chance="65" sleep_chance="60" flies="true"
           gold="1" experience="4" frequency="4">
    <stats health="9" attack="5" speed="10" range="1" reach="1" sight="7" move="7"/>
    <growth health="4" attack="2"/>
  </monster>
  <monster id="goblin" name="Goblin" escorts="goblin rat" band="goblin_archer rat"
           escort_chance="50" sleep_chance="20" flees_at="35" opens_doors="true" items="potion"
           drop_chance="12" gold="6" experience="7" frequency="6">
    <stats health="20" attack="8" defence="1" speed="6"/>
    <growth health="5" attack="2"/>
  </monster>
  <monster id="goblin_archer" name="Goblin archer" row="back" flees_at="35" opens_doors="true"
           items="bow" drop_chance="8" gold="6" experience="7">
    <stats health="14" attack="7" speed="5" range="1" reach="8" sight="8"/>
    <growth health="4" attack="2"/>
  </monster>
  <monster id="skeleton" name="Skeleton" escorts="skeleton" escort_chance="60" sleep_chance="40"
           flees_at="0" pace="75" opens_doors="true" items="shield" drop_chance="6" gold="5" experience="10"
           frequency="4">
    <stats health="22" attack="10" defence="2" speed="3"/>
    <growth health="6" attack="3"/>
  </monster>
  <monster id="slime" name="Slime" escorts="slime" escort_chance="50" pace="40" skills="corrode"
           flees_at="0" items="gem" drop_chance="10" gold="2" experience="9" frequency="3">
    <stats health="34" focus="2" attack="8" speed="1" sight="3"/>
    <growth health="9" attack="2"/>
  </monster>
  <monster id="cultist" name="Cultist" row="back" escorts="skeleton goblin" escort_chance="70"
           opens_doors="true" skills="dark_mend hex" items="potion" drop_chance="35" gold="14"
           experience="12" frequency="2">
    <stats health="21" focus="3" attack="8" speed="5" range="1" sight="7" darkvision="0" light="3"/>
    <growth health="5" attack="3"/>
  </monster>
  <monster id="ogre" name="Ogre" size="2x2" escorts="goblin" escort_chance="40" pace="60"
           sleep_chance="50" opens_doors="true" skills="sweep" items="gem" drop_chance="60"
           flees_at="0" gold="30" experience="35" frequency="1">
    <stats health="91" focus="3" attack="14" defence="1" speed="2" sight="5" reach="2" move="4"/>
    <growth health="21" attack="3"/>
  </monster>
  <monster id="beast" name="Beast" size="2x2" sleep_chance="40" skills="maul" gold="10"
           experience="32" frequency="1">
    <stats health="78" focus="2" attack="13" defence="1" speed="7" sight="7" move="6"/>
    <growth health="18" attack="3"/>
  </monster>
  <monster id="serpent" name="Serpent" size="3x1" pace="80" sleep_chance="30" skills="fangs"
           items="ring" drop_chance="20" gold="15" experience="28" frequency="1">
    <stats health="62" focus="2" attack="11" defence="2" speed="9"/>
    <growth health="16" attack="3"/>
  </monster>

  <trap id="spikes" name="Spikes" damage="3"/>
</catalogue>
