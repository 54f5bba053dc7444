#pragma once

#include <gmock/gmock.h>

#include "editor/shell/editor_model.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {

/// A whole editor without its window, in a home of its own.
struct HeadlessEditor : EditorModel {
    explicit HeadlessEditor(const Scratch& home)
        : EditorModel({home / "config", home / "state", source_path("levels")}, [] {}) {
        difficulty.plan.games = 100;
    }

    /// Runs the main loop's rounds until `test` is true.
    bool until(const std::function<bool()>& test) {
        return eventually([&] {
            results.deliver();
            files.poll(now += 1);
            campaign.poll();
            catch_up();
            start_jobs(true);
            return test();
        });
    }
    void load(const Path& path) {
        open(path);
        ASSERT_TRUE(until([&] { return !files.busy() && recorded_games.task().empty(); }));
    }
    void set(const std::string& setting) {
        must(document.edit("Set", [&](Draft& draft) { return apply_settings(draft.level, {&setting, 1}); }));
        catch_up();
        start_jobs(false);
    }
    void answer(std::string_view label) {
        ASSERT_FALSE(prompts.questions.empty());
        const auto& choices = prompts.questions.front().choices;
        const auto choice = std::ranges::find(choices, label, &Question::Choice::label);
        ASSERT_TRUE(choice != choices.end()) << prompts.questions.front().title;
        prompts.answer(choice - choices.begin());
    }

    double now = 0;
};

}  // namespace snakelab
