#pragma once

#include "editor/document/recovery.hpp"
#include "editor/document/settings.hpp"
#include "editor/sandbox/prompts.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {

/// The document and its file: new, open, save, reload and recover, with every question that keeps work
/// from being lost.
class Desk {
public:
    using Then = std::function<void()>;

    /// A level that has been read, and where from.
    struct Loaded {
        LevelFile file;
        Path path;
        std::uint64_t fingerprint = 0;
    };
    static Result<Loaded> load(const Path& path);

    Desk(Document& document, Prompts& prompts, SettingsFile& settings, Folders folders, Inbox& inbox);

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
    void quit(const Then& then);

    void offer_recovery();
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
    bool busy() const { return loader_.busy(); }

private:
    void write(SourceFile target, const Then& then);
    void reload();
    void follow_file(const Loaded& loaded);
    void recover(RecoverySlot slot);

    Document& document_;
    Prompts& prompts_;
    SettingsFile& settings_;
    Folders folders_;
    SourceFile source_;
    Path origin_;  ///< The template or import that the document came from.
    FileWatch watch_;
    int polls_missing_ = 0;
    std::optional<Error> file_trouble_;
    std::uint64_t declined_ = 0;  ///< The fingerprint of a change on disk that the user chose not to load.
    Recovery recovery_;
    Worker loader_;
    Worker reloader_;
};

}  // namespace snakelab
