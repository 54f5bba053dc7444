#include "tests/support/boards.hpp"

#include <fmt/core.h>

#include "engine/formats/convert.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/game/edit.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

Level drawn(std::string_view rows, std::string_view toml) {
    std::string map(rows);
    std::ranges::replace(map, ' ', '\n');
    return must(parse_level(fmt::format("[board]\nmap = '''\n{}\n'''\n{}", map, toml))).level;
}

Level sized(int width, int height, std::string_view toml) {
    return must(parse_level(fmt::format("[board]\nwidth = {}\nheight = {}\n{}", width, height, toml))).level;
}

Level shipped(std::string_view name) {
    return must(load_level(source_path(fmt::format("levels/{}.toml", name)))).level;
}

Level with(Level level, std::initializer_list<std::string> assignments) {
    must(apply_settings(level, assignments));
    return level;
}

std::string rows_of(const Level& level) {
    std::string text = drawing_text(level.map.tiles(), level.start, level.letters());
    text.pop_back();
    std::ranges::replace(text, '\n', ' ');
    return text;
}

Summary simulate(const Level& level, BotKind bot, int games) {
    return summarise(must(run_batch(Rules(level), {{bot}, games})).outcomes);
}

Match& Match::keys(std::string_view script) {
    for (const std::vector<Press>& presses : must(parse_key_script(script))) {
        events.clear();
        step(rules, game, presses, &events);
    }
    return *this;
}

Match& Match::ticks(int count) {
    for (; count > 0; --count) {
        events.clear();
        step(rules, game, std::span<const Press>(), &events);
    }
    return *this;
}

void Match::edit(const Level& level) { change_rules(rules, Rules(level, &rules), game); }

void Match::feed(std::string_view kind) {
    const GameUpdate update{rules, game};
    const Index ahead = rules.board().landing(game.player().head(), game.player().heading).cell;
    const int wanted = rules.level().find_item(kind).value();
    for (int i = static_cast<int>(game.items.size()) - 1; i >= 0; --i)
        if (game.items[i].kind == wanted || game.items[i].cell == ahead) remove_item(update, i);
    add_item(update, {ahead, static_cast<std::uint8_t>(wanted)});
    ticks(1);
}

std::string Match::picture() const {
    std::string text;
    for_each_cell(game.indexer.bounds(), [&](Cell cell) {
        const Index at = game.indexer.index(cell);
        const Item* item = game.item_at(at);
        if (cell.x == 0 && cell.y > 0) text += ' ';
        text += cell == game.player_head()           ? 'H'
                : square::has_body(game.squares[at]) ? 'o'
                : item != nullptr                    ? rules.level().items[item->kind].name[0]
                : game.blocked(at)                   ? '#'
                : (game.squares[at] & square::tile) != 0
                    ? rules.level().letters()[static_cast<int>(game.tiles[at])]
                    : '.';
    });
    return text;
}

int Match::count(std::string_view kind) const {
    return game.supplies[rules.level().find_item(kind).value()].on_board;
}

}  // namespace snakelab
