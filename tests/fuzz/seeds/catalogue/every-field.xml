<?xml version="1.0" encoding="UTF-8"?>
<catalogue version="1">
  <item id="gold" name="Pièce d'or" type="treasure" value="15" frequency="10" icon="gem" about="Shines &amp; chinks."/>
  <item id="potion" name="薬" type="dungeon" heal="18"/>
  <item id="bomb" name="Bomb" type="dungeon" feat="break_door" damage="12" all="true" field="blaze"/>
  <item id="sword" name="Sword" type="equipment" slot="weapon"><stats attack="3" luck="1"/></item>
  <item id="iron_key" name="Iron key" type="key"/>
  <field id="blaze" name="Blaze" rounds="2" hostile="true" damage="2" zone="scorched"><stats speed="-1"/></field>
  <field id="calm" name="Calm" heal="1"/>
  <skill id="cleave" name="Cleave" about="Hits all." cost="2" rank="2" power="90" all="true"/>
  <hero id="knight" name="Knight" skills="cleave" items="sword potion bomb">
    <stats health="40" focus="4" attack="8" defence="3" speed="5" sight="8"/><growth health="4"/></hero>
  <hero id="archer" name="Archer" row="back"><stats health="20" attack="6" speed="7" range="2"/></hero>
  <monster id="goblin" name="Goblin" size="1x1" pace="75" sleep_chance="10" opens_doors="true" escorts="rat" escort_chance="50"
           items="gold" drop_chance="30" gold="4" experience="5" frequency="3"><stats health="9" attack="4" speed="4" sight="6"/></monster>
  <monster id="rat" name="Rat"><stats health="3" attack="2"/></monster>
  <trap id="spikes" name="Spikes" damage="4"/>
  <party heroes="knight archer"/>
</catalogue>
