#include "tests/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace snakelab {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "snakelab-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
    path_ = pattern;
}

Scratch::~Scratch() {
    std::error_code error;
    remove_all(path_, error);
}

std::string Scratch::write(std::string_view name, std::string_view text) const {
    create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return *this / name;
}

Process::Process(const std::vector<std::string>& command) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    std::array<std::array<int, 2>, 2> ends{};
    for (int i = 0; i < 2; ++i) {
        if (pipe2(ends[i].data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot make a pipe");
        posix_spawn_file_actions_adddup2(&actions, ends[i][1], STDOUT_FILENO + i);
        pipes_[i] = ends[i][0];
    }
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
    const int error = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    for (const auto& end : ends) close(end[1]);
    if (error != 0) throw std::runtime_error("cannot start " + command[0]);
}

Process::~Process() {
    signal(SIGKILL);
    if (!status_) waitpid(id_, nullptr, 0);
    for (const int pipe : pipes_) close(pipe);
}

bool Process::running() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) status_ = status;
    return !status_;
}

void Process::signal(int number) {
    if (running()) kill(id_, number);
}

std::string Process::read_line() {
    std::string line;
    for (char letter = 0; read(pipes_[0], &letter, 1) == 1 && letter != '\n';) line += letter;
    return line;
}

Finished Process::finish() {
    Finished finished;
    std::array<pollfd, 2> open{{{pipes_[0], POLLIN}, {pipes_[1], POLLIN}}};
    std::array<char, 1 << 16> buffer;
    while ((open[0].fd >= 0 || open[1].fd >= 0) && poll(open.data(), open.size(), -1) > 0) {
        for (int i = 0; i < 2; ++i) {
            if (open[i].revents == 0) continue;
            const ssize_t count = read(open[i].fd, buffer.data(), buffer.size());
            if (count <= 0)
                open[i].fd = -1;
            else
                (i == 0 ? finished.out : finished.err).append(buffer.data(), count);
        }
    }
    if (!status_) waitpid(id_, &status_.emplace(), 0);
    finished.status = WIFEXITED(*status_) ? WEXITSTATUS(*status_) : 128 + WTERMSIG(*status_);
    return finished;
}

VirtualDisplay::VirtualDisplay(const std::string& size)
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", size + "x24", "-nolisten", "tcp", "-noreset"}),
      name_(":" + server_.read_line()) {
    if (name_ == ":") throw std::runtime_error("Xvfb did not start: " + server_.finish().err);
}

VirtualDisplay::~VirtualDisplay() {
    server_.signal(SIGTERM);
    eventually([this] { return !server_.running(); }, 5);
}

bool eventually(const std::function<bool()>& test, double most_seconds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(most_seconds);
    while (!test()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace snakelab
