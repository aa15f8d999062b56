#include <fmt/core.h>

#include "edgewise/saves/catalogue_file.hpp"
#include "edgewise/store/files.hpp"
#include "support/testing.hpp"

namespace edgewise::game {
namespace {

/// The entries start on line 2.
Result<Catalogue> extended(std::string_view entries) {
    return parse_catalogue(
        fmt::format("<catalogue extends_built_in=\"true\">\n{}\n</catalogue>", entries));
}

TEST(Catalogues, TheBuiltInOneIsTheFileInTheSource) {
    EXPECT_EQ(built_in_catalogue_xml(),
              must(read_file(source_folder() / "src/saves/catalogue.xml")));
    const Catalogue& catalogue = built_in_catalogue();
    EXPECT_EQ(catalogue.item("armor")->stats, (Stats{{"defence", 2}, {"speed", -1}}));
    EXPECT_EQ(catalogue.item("bomb")->effect.feat, Feat::break_door);
    EXPECT_EQ(catalogue.creature("serpent")->size, (Size{3, 1}));
    EXPECT_EQ(catalogue.item("unicorn"), nullptr);
    EXPECT_EQ(must(parse_catalogue(must(write_catalogue(catalogue)))), catalogue);
}

TEST(Catalogues, AnExtensionAddsAndReplaces) {
    const Catalogue catalogue = must(extended(R"(
        <item id="potion" type="dungeon" heal="99"/>
        <item id="hat" name="Tom &amp; &lt;Zoë&gt;" type="equipment" slot="head"><stats charm="4"/></item>
        <party heroes="mage mage"/>)"));
    EXPECT_EQ(catalogue.item("potion")->effect.heal, 99);
    EXPECT_EQ(catalogue.item("hat")->name, "Tom & <Zoë>");
    EXPECT_EQ(catalogue.party, (std::vector<std::string>{"mage", "mage"}));
    EXPECT_EQ(catalogue.monsters, built_in_catalogue().monsters);
    EXPECT_EQ(must(parse_catalogue(must(write_catalogue(catalogue)))), catalogue);
}

TEST(Catalogues, TheDocumentedExampleLoads) {
    const std::string page = must(read_file(source_folder() / "docs/catalogue.md"));
    const std::size_t start = page.find("<catalogue ");
    const Catalogue catalogue =
        must(parse_catalogue(page.substr(start, page.find("```", start) - start)));
    EXPECT_NE(catalogue.creature("wight"), nullptr);
}

TEST(Catalogues, TheDocumentedDrakeLoadsAndIsWrittenAsVersionTwo) {
    const std::string page = must(read_file(source_folder() / "docs/catalogue.md"));
    const std::size_t start = page.rfind("<catalogue ");
    const Catalogue catalogue =
        must(parse_catalogue(page.substr(start, page.find("```", start) - start)));
    EXPECT_TRUE(catalogue.creature("drake")->flies);
    EXPECT_EQ(catalogue.skills.at("breath").effect.shape, AreaShape::cone);
    EXPECT_TRUE(contains(must(write_catalogue(catalogue)), "<catalogue version=\"2\">"));
    EXPECT_TRUE(refused(extended(R"(<skill id="a" damage="1" shape="ring"/>)"),
                        "line 2: shape must be burst"));
    EXPECT_TRUE(refused(extended(R"(<skill id="a" push="21"/>)"), "push must be from 0 to 20"));
}

TEST(Catalogues, AFileAsPeopleTypeItReadsAsACleanOne) {
    const auto typed = parse_catalogue(
        "\xEF\xBB\xBF<catalogue extends_built_in='TRUE'>\r\n"
        "<item id='hat' type='Equipment' slot='head' value=' 5 '><stats Defense='+1'/></item>\r\n"
        "<party heroes='mage, knight'/></catalogue>\r\n");
    const auto clean = extended(R"(
        <item id="hat" type="equipment" slot="head" value="5"><stats defence="1"/></item>
        <party heroes="mage knight"/>)");
    EXPECT_EQ(must(typed), must(clean));
}

TEST(Catalogues, EachFaultNamesItsLineAndCause) {
    const std::vector<std::pair<const char*, const char*>> faults{
        {"<item id='a' type='key'/>\n\n<item id='a' type='key'/>",
         "line 4: item \"a\" is defined already, on line 2"},
        {"<item id='a'\n type='wand'/>",
         "line 3: type must be treasure, equipment, dungeon or key, not \"wand\""},
        {"<item id='a' type='key'\n\n value='1O'/>",
         "line 4: value must be a whole number, not \"1O\""},
        {"<item id='a' type='key' value='99999999999'/>", "line 2: value must be a whole number"},
        {"\n<item id='a' type='key' value='-1'/>",
         "line 3: item \"a\": value must be from 0 to 10000"},
        {"<item id='a'/>", "line 2: item \"a\" needs a type"},
        {"<item type='key'/>", "line 2: <item> needs an id"},
        {"<item id='a' type='key' vaule='1'/>", "line 2: <item> has no attribute \"vaule\""},
        {"<item id='a' type='key' value='1' value='2'/>", "line 2: value is given twice"},
        {"<item id='a' type='key' name='\xE9'/>", "line 2: name is not UTF-8"},
        {"<item id='a' type='equipment'/>", "line 2: item \"a\": equipment needs a slot"},
        {"<item id='a' type='dungeon'/>", "line 2: item \"a\": it does nothing"},
        {"<item id='a' type='key'>\n<value>3</value></item>", "line 3: <item> cannot hold <value>"},
        {"<hero id='a'>\n<stats health='1.5'/></hero>", "line 3: health must be a whole number"},
        {"<hero id='a'/>", "line 2: hero \"a\": health must be from 1"},
        {"<monster id='a' size='2'/>", "line 2: size must be a size such as 2x2"},
        {"<monster id='a' escorts='imp'><stats health='1'/></monster>",
         R"(line 2: monster "a": there is no monster "imp")"},
        {"<party heroes='rat'/>", "line 2: party: there is no hero \"rat\""},
        {"<weapon id='a'/>", "line 2: expected party, item, field, skill, hero, monster or trap"},
        {"<item id='a' type='key'>", "line 3: start-end tags mismatch"},
    };
    for (const auto& [entries, message] : faults) EXPECT_TRUE(refused(extended(entries), message));
    EXPECT_TRUE(refused(parse_catalogue(""), "line 1"));
    EXPECT_TRUE(refused(parse_catalogue("<map/>"), "expected <catalogue>"));
    EXPECT_TRUE(refused(parse_catalogue("<catalogue version='3' new='1'/>"), "later release"));
}

TEST(Catalogues, AFaultNamesTheFile) {
    const ScratchFolder folder;
    must(write_file(folder / "mine.xml", "<catalogue>\n<item id='a' type='wand'/></catalogue>"));
    EXPECT_TRUE(refused(load_catalogue(folder / "mine.xml"), "mine.xml: line 2: type"));
}

}  // namespace
}  // namespace edgewise::game
