#include "platform/child_process.hpp"

#include "platform/files.hpp"
#include "sources/platform/windows/win32.hpp"

#include <array>

namespace heatmate::platform {

namespace {

/// An argument as the C runtime of the other program reads it back. Backslashes are doubled only
/// before a quote.
std::wstring quoted_argument(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos)
        return to_utf16(word);
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        text.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return to_utf16(text.append(backslashes, '\\') + '"');
}

/// Windows would look in the working folder first, where anybody's download may lie.
std::wstring program_named(const std::string& name) {
    std::array<wchar_t, 4096> letters{};
    ::GetModuleFileNameW(nullptr, letters.data(), letters.size());
    const bool is_bare = name.find_first_of(path_separators()) == std::string::npos;
    const std::wstring folders =
        is_bare ? std::filesystem::path(letters.data()).parent_path().wstring() + L";" +
                      to_utf16(variable_named("PATH"))
                : L".";
    for (const std::string& candidate : {name + ".exe", name})
        if (const DWORD length = ::SearchPathW(folders.c_str(), to_utf16(candidate).c_str(),
                                               nullptr, letters.size(), letters.data(), nullptr);
            length > 0 && length < letters.size())
            return letters.data();
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
}

} // namespace

/// The child is in a job, whose processes Windows kills when its last handle is closed.
class ChildProcess::Family {
public:
    /// `streams` are the child's input, output and errors. It inherits no other handle.
    Family(const std::vector<std::string>& words, std::array<HANDLE, 3> streams) {
        const std::wstring program = program_named(words.front());
        std::wstring command = L'"' + program + L'"';
        for (std::size_t index = 1; index < words.size(); ++index)
            command += L" " + quoted_argument(words[index]);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        ::SetInformationJobObject(handle_of(job_), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits);

        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        std::vector<std::byte> attributes(size);
        STARTUPINFOEXW start{{.cb = sizeof start,
                              .dwFlags = STARTF_USESTDHANDLES,
                              .hStdInput = streams[0],
                              .hStdOutput = streams[1],
                              .hStdError = streams[2]},
                             reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
        ::InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
        for (HANDLE stream : streams)
            ::SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        ::UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    streams.data(), sizeof streams, nullptr, nullptr);

        // With a hidden console of its own, the child does not get the user's Ctrl-C.
        PROCESS_INFORMATION child{};
        const bool has_started =
            ::CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE,
                             CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT,
                             nullptr, nullptr, &start.StartupInfo, &child) != 0;
        const std::error_code error = last_windows_error();
        ::DeleteProcThreadAttributeList(start.lpAttributeList);
        if (!has_started)
            throw std::system_error(error);
        process_ = owned(child.hProcess);
        ::AssignProcessToJobObject(handle_of(job_), child.hProcess);
        ::ResumeThread(handle_of(owned(child.hThread)));
    }
    Family(const Family&) = delete;
    Family& operator=(const Family&) = delete;

    ~Family() {
        ::TerminateJobObject(handle_of(job_), 1);
        ::TerminateProcess(handle_of(process_), 1);
        exit_status();
    }

    int exit_status() const {
        DWORD status = 1;
        ::WaitForSingleObject(handle_of(process_), INFINITE);
        ::GetExitCodeProcess(handle_of(process_), &status);
        return static_cast<int>(status);
    }

private:
    FileDescriptor job_ = owned(::CreateJobObjectW(nullptr, nullptr));
    FileDescriptor process_;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): POSIX needs words that it may change.
ChildProcess::ChildProcess(std::vector<std::string> words) {
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    const FileDescriptor nowhere = open_shared("NUL", GENERIC_WRITE);
    family_ = std::make_unique<Family>(
        words, std::array{handle_of(input.reader), handle_of(output.writer), handle_of(nowhere)});
    input_ = std::move(input.writer);
    DWORD mode = PIPE_NOWAIT;
    ::SetNamedPipeHandleState(handle_of(input_), &mode, nullptr, nullptr);
    output_.emplace(std::move(output.reader));
}

ChildProcess::~ChildProcess() = default;

int ChildProcess::exit_status() {
    return family_->exit_status();
}

} // namespace heatmate::platform
