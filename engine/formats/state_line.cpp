#include "engine/formats/state_line.hpp"

#include <fmt/compile.h>

#include <nlohmann/json.hpp>

namespace snakelab {
namespace {

void append_cell(std::string& out, Cell cell) {
    std::array<char, 32> text;
    out.append(text.data(), fmt::format_to(text.data(), FMT_COMPILE("[{},{}]"), cell.x, cell.y));
}

void separate(std::string& out) {
    if (out.back() != '[') out += ',';
}

void append_body(std::string& out, const Game& game, const Snake& snake) {
    for (int i = 0; i < snake.length(); ++i) {
        separate(out);
        append_cell(out, game.indexer.cell(snake.body[i]));
    }
}

std::string cause_text(Cause cause) {
    return cause == Cause::none ? "null" : fmt::format("\"{}\"", name_of(cause));
}

/// Closes the list before it, and leaves its own last one open.
void append_rivals(std::string& out, const Game& game) {
    out += R"(],"rivals":[)";
    for (const Snake& rival : std::span(game.snakes).subspan(1)) {
        separate(out);
        out += R"({"body":[)";
        if (rival.alive()) append_body(out, game, rival);
        out += fmt::format(R"(],"heading":"{}","score":{},"cause":{}}})", name_of(rival.heading), rival.score,
                           cause_text(rival.fate));
    }
    out += fmt::format(R"(],"player_cause":{},"winners":[)", cause_text(game.player().fate));
    for (int number = 0; number < std::ssize(game.snakes); ++number) {
        if (!has(game.winners, number)) continue;
        separate(out);
        out += std::to_string(number);
    }
}

/// Closes the list before it, and leaves its own last one open.
void append_tiles(std::string& out, const Level& level, const Game& game, const Events& events) {
    out += R"(],"solid":[)";
    for (std::size_t kind = 0; kind < level.tile_kinds.size(); ++kind) {
        if ((game.solid >> kind & 1) == 0) continue;
        separate(out);
        out += nlohmann::json(level.tile_kinds[kind].name).dump();
    }
    out += R"(],"new_tiles":[)";
    for (const Event& event : events) {
        if (event.type != Event::Type::changed) continue;
        separate(out);
        out += R"({"letter":)" + nlohmann::json(level.tile_kinds[event.tile].becomes).dump() + R"(,"at":)";
        append_cell(out, event.cell);
        out += '}';
    }
}

}  // namespace

void append_state_line(std::string& out, const Level& level, const Game& game, const Events& events) {
    out += fmt::format(
        R"({{"tick":{},"time_ms":{},"tick_ms":{},"speed":{},"score":{},"heading":"{}","body":[)", game.tick,
        game.time_ms, game.tick_ms, game.speed, game.player().score, name_of(game.player().heading));
    if (game.player().on_board()) append_body(out, game, game.player());
    out += R"(],"items":[)";
    for (const Item& item : game.items) {
        separate(out);
        out += R"({"name":)" + nlohmann::json(level.items[item.kind].name).dump() + R"(,"at":)";
        append_cell(out, game.indexer.cell(item.cell));
        out += '}';
    }
    out += R"(],"new_blocks":[)";
    for (const Event& event : events) {
        if (event.type != Event::Type::block) continue;
        separate(out);
        append_cell(out, event.cell);
    }
    if (!level.tile_kinds.empty()) append_tiles(out, level, game, events);
    if (game.has_rivals()) append_rivals(out, game);
    out += fmt::format(R"(],"status":"{}","cause":{}}})", name_of(game.status), cause_text(game.cause));
    out += '\n';
}

}  // namespace snakelab
