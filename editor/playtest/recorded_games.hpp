#pragma once

#include "editor/files/level_files.hpp"
#include "editor/playtest/session.hpp"

namespace snakelab {

/// Brings recorded games into the session and takes them out: replay files, GIFs, and bots' games.
class RecordedGames {
public:
    RecordedGames(Session& session, LevelFiles& files, Prompts& prompts, ResultQueue& results)
        : session_(session), files_(files), prompts_(prompts), worker_(results) {}

    /// Makes the replay's level the document, unless it is that already.
    void open(const Path& path);
    void ask_open();
    void ask_save();
    void ask_gif();

    // These leave the document alone.
    void show_from_start(const Recording& recording);
    void show_death(const Path& replay);
    void show_death(const BotChoice& bot, std::uint64_t seed);

    /// What is going on, a file being written before a game being loaded; empty if nothing is.
    std::string_view task() const;
    double progress() const;
    /// Stops that task, and no other.
    void cancel();

private:
    using Source = std::function<Result<Recording>(const std::stop_token&)>;
    using Writer = std::function<Result<>(const Path&, const Recording&, const Job&)>;

    void load(Source source, std::function<void(Timeline&)> show);
    void show_end(Timeline& timeline);
    void ask_write(std::string title, std::string_view extension, std::string_view task, Writer writer);

    Session& session_;
    LevelFiles& files_;
    Prompts& prompts_;
    Worker worker_;
};

}  // namespace snakelab
