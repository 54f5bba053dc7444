#include "editor/files/level_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

Question left_out_question(std::string title, const std::vector<std::string>& lost,
                           const std::vector<std::string>& guesses = {}) {
    std::vector<std::string> lists;
    if (!guesses.empty()) lists.push_back(fmt::format("Assumed:\n• {}", fmt::join(guesses, "\n• ")));
    if (!lost.empty()) lists.push_back(fmt::format("Not carried over:\n• {}", fmt::join(lost, "\n• ")));
    return {std::move(title), fmt::format("{}", fmt::join(lists, "\n\n"))};
}

}  // namespace

Result<LevelFiles::Loaded> LevelFiles::load(const Path& path) {
    return read_file(path).and_then([&](const std::string& bytes) {
        return parse_level_file(path, bytes).transform([&](const LevelFile& file) {
            std::error_code error;
            return Loaded{file, absolute(path, error), hash_text(bytes)};
        });
    });
}

LevelFiles::LevelFiles(Document& document, Prompts& prompts, PreferencesFile& preferences, Folders folders,
                       ResultQueue& results)
    : document_(document),
      prompts_(prompts),
      preferences_(preferences),
      folders_(std::move(folders)),
      recovery_(folders_.state / "recovery", results),
      loader_(results),
      reloader_(results),
      writes_(results) {}

std::string LevelFiles::title() const {
    if (!path().empty()) return path().filename().string();
    return (origin_.empty() ? "untitled" : origin_.stem().string()) + std::string(level_extension);
}

Path LevelFiles::folder() const {
    if (!path().empty()) return path().parent_path();
    if (!origin_.empty() && !lies_in(origin_, folders_.levels) &&
        access(origin_.parent_path().c_str(), W_OK) == 0)
        return origin_.parent_path();
    std::error_code error;
    for (const Path recent : preferences_.values.recent)
        if (is_directory(recent.parent_path(), error)) return recent.parent_path();
    const Path here = std::filesystem::current_path(error);
    return access(here.c_str(), W_OK) == 0 ? here : home_folder();
}

std::string LevelFiles::trouble() const {
    if (file_trouble_) return "The file on disk was not loaded. " + file_trouble_->describe();
    return recovery_.trouble()
               ? "Unsaved work cannot be kept for recovery. " + recovery_.trouble()->describe()
               : "";
}

void LevelFiles::guard(const Then& then) {
    document_.commit();
    if (!document_.modified()) return then();
    prompts_.questions.push_back(
        {"Save your changes?",
         title() + " has changes that are not saved.",
         {{"Save", [this, then] { save(then); }}, {"Don't save", then}, {"Cancel"}}});
}

void LevelFiles::take(const Loaded& loaded) {
    const bool shipped = lies_in(loaded.path, folders_.levels);
    const bool own =
        !loaded.path.empty() && !is_import(loaded.path) && !shipped && access(loaded.path.c_str(), W_OK) == 0;
    reloader_.cancel();
    document_.reset(own ? "Open" : "New", {loaded.file.level, loaded.file.comments});
    source_ = own ? SourceFile{loaded.path, loaded.fingerprint} : SourceFile{};
    origin_ = loaded.path;
    file_trouble_.reset();
    notice =
        own || origin_.empty() ? "" : "A copy of " + origin_.filename().string() + ": saving asks for a name";
    if (!loaded.path.empty() && !shipped) preferences_.add_recent(loaded.path);
    if (!loaded.file.left_out.empty() || !loaded.file.guesses.empty()) report_import(loaded.file);
    on_replaced();
}

void LevelFiles::report_import(const LevelFile& file) {
    Question& question =
        prompts_.questions.emplace_back(left_out_question("Imported", file.left_out, file.guesses));
    if (file.other_starts.empty()) return;
    question.text += "\n\nThe other starts can be kept as rivals, which bots play.";
    const auto keep = [this, file] {
        // Another level may have been opened while the question waited.
        if (document_.level() != file.level) return;
        LevelFile kept = file;
        kept.left_out.clear();
        keep_other_starts(kept);
        document_.edit("Keep starts as rivals", [&](Draft& draft) { draft.level = kept.level; });
        if (!kept.left_out.empty())
            prompts_.questions.push_back(left_out_question("Imported", kept.left_out));
    };
    question.choices = {{"Keep as rivals", keep}, {"Leave them out"}};
}

void LevelFiles::open(const Path& path) {
    // The question comes after the reading, so that a broken file asks nothing and edits made meanwhile
    // count.
    loader_.start([this, path](const Job& job) {
        job.post([this, loaded = load(path)] {
            if (loaded)
                guard([this, loaded] { take(*loaded); });
            else
                prompts_.tell("This file cannot be opened", loaded.error());
        });
    });
}

void LevelFiles::ask_open() {
    prompts_.file = {FileRequest::Kind::open,
                     "Open or import a level",
                     {readable_extensions.begin(), readable_extensions.end()},
                     folder(),
                     [this](const Path& path) { open(path); }};
}

void LevelFiles::import_code(std::string_view text) {
    const Result<LevelFile> file =
        looks_like_google_code(text) ? import_google_code(text) : import_text_grid(text);
    if (!file)
        return prompts_.tell("The clipboard holds no level code or grid", file.error().in_file("clipboard"));
    guard([this, file] {
        take({*file});
        document_.mark_unsaved();
    });
}

void LevelFiles::write(SourceFile target, const Then& then) {
    document_.commit();
    if (const Result<> saved = target.save(document_.draft()); !saved) {
        prompts_.questions.push_back(
            {"The level was not saved",
             saved.error().describe() + "\nThe old file and your work are as they were.",
             {{"Save as…", [this, then] { save_as(then); }}, {"Close"}}});
        return;
    }
    reloader_.cancel();
    source_ = target;
    file_trouble_.reset();
    document_.mark_saved();
    recovery_.discard();
    preferences_.add_recent(path());
    notice = "Saved " + title();
    then();
}

void LevelFiles::save(const Then& then) {
    if (path().empty()) return save_as(then);
    if (!source_.changed_elsewhere()) return write(source_, then);
    prompts_.questions.push_back({"The file has changed on disk",
                                  "Another program changed " + title() + " after it was opened here.",
                                  {{"Save as…", [this, then] { save_as(then); }},
                                   {"Overwrite", [this, then] { write(source_, then); }},
                                   {"Cancel"}}});
}

void LevelFiles::save_as(const Then& then) {
    prompts_.file = {FileRequest::Kind::save,
                     "Save the level",
                     {level_extension},
                     folder() / title(),
                     [this, then](const Path& chosen) { write({chosen}, then); }};
}

void LevelFiles::ask_export(std::string_view extension) {
    ask_export(
        "Export the level", extension, "Exporting the level",
        [level = document_.level()](const Path& path, const Job&) { return export_level(path, level); });
}

void LevelFiles::ask_export(std::string title, std::string_view extension, std::string_view task,
                            Exporter exporter) {
    const auto start = [this, task, exporter = std::move(exporter)](const Path& chosen) {
        const std::string name = chosen.filename().string();
        writes_.add(task, name, [this, exporter, chosen, name](const Job& job) {
            const Result<std::vector<std::string>> lost = exporter(chosen, job);
            if (!lost && job.stop.stop_requested()) return;
            job.post([this, chosen, name, lost] {
                if (!lost) {
                    after_writes_ = nullptr;
                    return prompts_.tell("The file was not written", lost.error().in_file(chosen.string()));
                }
                notice = "Saved " + name;
                if (!lost->empty()) prompts_.questions.push_back(left_out_question("Exported", *lost));
            });
        });
    };
    prompts_.file = {FileRequest::Kind::save,
                     std::move(title),
                     {extension},
                     (folder() / this->title()).replace_extension(extension),
                     start};
}

void LevelFiles::quit(const Then& then) {
    after_writes_ = nullptr;
    if (!writes_.busy()) return leave(then);
    std::string text = "Still being written:";
    for (const WriteQueue::Write& job : writes_.writes()) text += "\n• " + job.file;
    prompts_.questions.push_back({"Finish before quitting?",
                                  text,
                                  {{"Finish, then quit", [this, then] { after_writes_ = then; }},
                                   {"Quit now", [this, then] { leave(then); }},
                                   {"Cancel"}}});
}

void LevelFiles::leave(const Then& then) {
    guard([this, then] {
        writes_.cancel_all();
        document_.mark_saved();
        recovery_.discard();
        then();
    });
}

bool LevelFiles::poll(double now) {
    recovery_.update(document_, source_, now);
    if (document_.in_gesture() || prompts_.any()) return false;
    if (after_writes_ && !writes_.busy()) {
        leave(std::exchange(after_writes_, nullptr));
        return true;
    }
    const bool offered = offer_next_recovery();
    return offered || watch_file();
}

bool LevelFiles::watch_file() {
    if (path().empty()) return false;
    std::error_code error;
    polls_missing_ = exists(path(), error) ? 0 : polls_missing_ + 1;
    if (watch_.touched(path()) && polls_missing_ == 0) reload();
    // Some programs save by moving the old file away first, so one poll does not count.
    if (polls_missing_ != 3) return false;
    document_.mark_unsaved();
    notice = title() + " is no longer on disk";
    return true;
}

void LevelFiles::reload() {
    reloader_.start([this, source = source_](const Job& job) {
        if (!source.changed_elsewhere()) return job.post([this] { file_trouble_.reset(); });
        job.post([this, loaded = load(source.path)] {
            file_trouble_ = loaded ? std::nullopt : std::optional(loaded.error());
            if (!loaded || loaded->fingerprint == declined_) return;
            if (!document_.modified() ||
                document_.draft().saves_as({loaded->file.level, loaded->file.comments}))
                return follow_file(*loaded);
            declined_ = loaded->fingerprint;
            prompts_.questions.push_back(
                {"The file has changed on disk",
                 "Another program changed " + title() +
                     ", and you have unsaved edits. A reload can be undone.",
                 {{"Reload", [this, loaded] { follow_file(*loaded); }}, {"Keep my edits"}}});
        });
    });
}

void LevelFiles::follow_file(const Loaded& loaded) {
    document_.replace("Reload", {loaded.file.level, loaded.file.comments, {}, document_.draft().moved});
    document_.mark_saved();
    source_.fingerprint = loaded.fingerprint;
    declined_ = 0;
    notice = "Reloaded " + title();
}

void LevelFiles::offer_recovery() {
    slots_to_offer_ = RecoverySlot::list(folders_.state / "recovery");
    offer_next_recovery();
}

bool LevelFiles::offer_next_recovery() {
    std::error_code error;
    std::erase_if(slots_to_offer_, [&](const Path& folder) { return !exists(folder, error); });
    for (auto next = slots_to_offer_.begin(); next != slots_to_offer_.end(); ++next) {
        // The slot is not held while the question waits, or no other editor could offer it.
        const std::optional<RecoverySlot> slot = RecoverySlot::claim(*next);
        if (!slot) continue;
        const Path folder = next->native();
        const Path file = slot->source().path;
        // Older work waits for the next launch, unless this is deleted.
        const std::vector<Path> older(next + 1, slots_to_offer_.end());
        slots_to_offer_.erase(next, slots_to_offer_.end());
        const auto discard = [this, folder, older] {
            if (const std::optional<RecoverySlot> unwanted = RecoverySlot::claim(folder)) unwanted->remove();
            slots_to_offer_.insert(slots_to_offer_.end(), older.begin(), older.end());
            offer_next_recovery();
        };
        prompts_.questions.push_back(
            {"Recover unsaved work?",
             "Snakelab was stopped with unsaved changes to " +
                 (file.empty() ? "a new level" : file.string()) + ".",
             {{"Recover", [this, folder] { guard([this, folder] { recover(folder); }); }},
              {"Delete it", discard},
              {"Not now"}}});
        return true;
    }
    return false;
}

void LevelFiles::recover(const Path& folder) {
    std::optional<RecoverySlot> claimed = RecoverySlot::claim(folder);
    if (!claimed)
        return prompts_.tell("The work cannot be recovered", {"Another Snakelab window has taken it."});
    RecoverySlot& slot = *claimed;
    const Result<LevelFile> work = load_level(slot.level_path());
    if (!work) return prompts_.tell("The work cannot be recovered", work.error());
    const SourceFile source = slot.source();
    const Result<Loaded> saved = load(source.path);
    take(saved.value_or(Loaded{*work}));
    document_.replace("Recover", {work->level, work->comments});
    if (!saved) document_.mark_unsaved();
    // With the fingerprint from before the crash, a save still notices a file that is newer.
    source_ = source;
    recovery_.adopt(std::move(slot));
    notice = "Recovered unsaved work";
    on_replaced();
}

}  // namespace snakelab
