#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "engine/formats/files.hpp"

namespace snakelab {

/// A folder that is removed with all that is in it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    std::string operator/(std::string_view name) const { return (path_ / name).string(); }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view text) const;
    /// Empty if there is no such file.
    std::string read(std::string_view name) const { return read_file(path_ / name).value_or(""); }

private:
    Path path_;
};

struct Finished {
    int status = 0;  ///< 128 and up for a signal.
    std::string out;
    std::string err;
};

/// A child process, which is killed if it outlives this.
class Process {
public:
    explicit Process(const std::vector<std::string>& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    bool running();
    void signal(int number);
    /// Waits for a line on standard output.
    std::string read_line();
    Finished finish();

private:
    int id_ = 0;
    std::array<int, 2> pipes_{};
    std::optional<int> status_;
};

inline Finished run(const std::vector<std::string>& command) { return Process(command).finish(); }

/// An X server of its own, with no screen behind it.
class VirtualDisplay {
public:
    explicit VirtualDisplay(const std::string& size = "1600x900");
    VirtualDisplay(const VirtualDisplay&) = delete;
    VirtualDisplay& operator=(const VirtualDisplay&) = delete;
    ~VirtualDisplay();

    const std::string& name() const { return name_; }

private:
    Process server_;
    std::string name_;
};

/// Whether `test` comes true. The limit is there only so that a failure ends.
bool eventually(const std::function<bool()>& test, double most_seconds = 120);

}  // namespace snakelab
