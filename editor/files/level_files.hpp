#pragma once

#include "editor/files/preferences.hpp"
#include "editor/files/prompts.hpp"
#include "editor/files/recovery.hpp"
#include "editor/jobs/write_queue.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {

/// The document and its file: new, open, save, reload and recover, with every question that keeps work
/// from being lost.
class LevelFiles {
public:
    using Then = std::function<void()>;

    /// A level that has been read, and where from.
    struct Loaded {
        LevelFile file;
        Path path;
        std::uint64_t fingerprint = 0;
    };
    static Result<Loaded> load(const Path& path);

    LevelFiles(Document& document, Prompts& prompts, PreferencesFile& preferences, Folders folders,
               ResultQueue& results);

    /// Called when the document has become another level altogether.
    Then on_replaced = [] {};

    /// Runs `then` at once if nothing is unsaved, and otherwise when the user has saved or let it go.
    void guard(const Then& then);
    /// Without asking. Imports, shipped levels and files that cannot be written become new documents.
    void take(const Loaded& loaded);
    void open(const Path& path);
    void ask_open();
    void import_code(std::string_view text);
    void save(const Then& then = [] {});
    void save_as(const Then& then = [] {});
    void ask_export(std::string_view extension);
    /// Writes a file, and returns what its format cannot hold.
    using Exporter = std::function<Result<std::vector<std::string>>(const Path&, const Job&)>;
    /// Asks for a name, and then leaves the work to `writes`.
    void ask_export(std::string title, std::string_view extension, std::string_view task, Exporter exporter);
    /// Asks about files that are still being written, and then about unsaved edits.
    void quit(const Then& then);

    /// Offers the work of editors that have died. One that is still dying is looked at again by `poll`.
    void offer_recovery();
    void follow_edit() { recovery_.follow_edit(); }
    /// Keeps the recovery file, and watches the level file. Call it a few times a second. True if the
    /// window has something new to show.
    bool poll(double now);

    const Path& path() const { return source_.path; }
    /// The file's name, or the name that it would be saved under.
    std::string title() const;
    /// Where the browser should start.
    Path folder() const;
    /// Something wrong that needs no answer; empty if all is well.
    std::string trouble() const;
    /// The last thing that went well, for the status line.
    std::string notice;
    bool busy() const { return loader_.busy() || writes_.busy(); }
    WriteQueue& writes() { return writes_; }

private:
    void report_import(const LevelFile& file);
    void write(SourceFile target, const Then& then);
    bool watch_file();
    void reload();
    void follow_file(const Loaded& loaded);
    void leave(const Then& then);
    /// False if there is nothing to offer.
    bool offer_next_recovery();
    void recover(const Path& folder);

    Document& document_;
    Prompts& prompts_;
    PreferencesFile& preferences_;
    Folders folders_;
    SourceFile source_;
    Path origin_;  ///< The template or import that the document came from.
    FileWatch watch_;
    int polls_missing_ = 0;
    std::optional<Error> file_trouble_;
    std::uint64_t declined_ = 0;  ///< The fingerprint of a change on disk that the user chose not to load.
    std::vector<Path> slots_to_offer_;  ///< Recovery folders that were there at launch.
    Then after_writes_;                 ///< Set while a quit waits for `writes_`.
    Recovery recovery_;
    Worker loader_;
    Worker reloader_;
    WriteQueue writes_;
};

}  // namespace snakelab
