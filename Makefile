# Heatmate. `make help` lists the targets; docs/contributing.md explains the variables.

VERSION := 2.0.0
PREFIX ?= /usr/local

# release: optimised for this machine.  check: assertions on, for the tests.
# asan, tsan, fuzz: under the sanitizers.  Each is built in a folder of its own.
VARIANT ?= release
OUT := build/$(VARIANT)

ifeq ($(filter -j%,$(MAKEFLAGS))$(filter-out 0,$(MAKELEVEL))$(filter clean,$(MAKECMDGOALS)),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif
MAKEFLAGS += --no-print-directory --no-builtin-rules

accepted = $(shell $(CXX) -Werror $(1) -x c++ -E /dev/null >/dev/null 2>&1 && echo $(1))
IS_CLANG := $(findstring clang,$(shell $(CXX) --version))
NATIVE := $(if $(PORTABLE),,$(call accepted,-march=native))
LTO := $(if $(IS_CLANG),$(shell echo 'int main(){}' | $(CXX) -flto=thin -x c++ - -o /dev/null \
	2>/dev/null && echo -flto=thin),$(call accepted,-flto=auto))
# Before version 20, libc++ has std::jthread only among its experiments.
USES_LIBCXX := $(shell echo '_LIBCPP_VERSION' | $(CXX) $(CXXFLAGS) -include version -x c++ -E -P - 2>/dev/null | grep -x '[0-9][0-9]*')
LIBRARY := $(if $(USES_LIBCXX),-fexperimental-library)
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast \
	-Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers $(if $(WERROR),-Werror)

SANITIZE := -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1 -D_GLIBCXX_ASSERTIONS
FLAGS_release := -O2 -DNDEBUG $(NATIVE) $(LTO)
FLAGS_check := -O1 -D_GLIBCXX_ASSERTIONS $(NATIVE)
FLAGS_asan := -fsanitize=address,undefined $(SANITIZE) $(NATIVE)
FLAGS_tsan := -fsanitize=thread $(SANITIZE)
FLAGS_fuzz := -fsanitize=fuzzer-no-link,address,undefined $(SANITIZE)

LANGUAGE := -std=c++20 -Iheaders -iquote . -DHEATMATE_VERSION='"$(VERSION)"'
COMPILE := $(CXX) $(LANGUAGE) $(LIBRARY) -pthread $(WARNINGS) $(FLAGS_$(VARIANT)) $(CPPFLAGS) $(CXXFLAGS)
LINK := $(CXX) $(LIBRARY) -pthread $(FLAGS_$(VARIANT)) $(CXXFLAGS) $(LDFLAGS)

# A module is compiled as one unit, so that the standard headers are read once and not forty times.
files_in = $(sort $(shell find $(1) -name '*.cpp' ! -name main.cpp))
MODULES := $(notdir $(wildcard sources/*))
TEST_MODULES := $(filter $(MODULES) support,$(notdir $(wildcard tests/*)))
UNITS := $(MODULES:%=build/units/sources/%.cpp) $(TEST_MODULES:%=build/units/tests/%.cpp)
objects_of = $(patsubst %,$(OUT)/sources/%.o,$(1))
PRODUCT := $(call objects_of,$(filter-out tuning,$(MODULES)))
# asan watches the modules, and spares time by borrowing the compiled tests of check.
TEST_OUT := $(if $(filter asan,$(VARIANT)),build/check,$(OUT))
TEST_OBJECTS := $(TEST_OUT)/catch-main.o $(patsubst %,$(TEST_OUT)/tests/%.o,$(TEST_MODULES))
ALL_CODE = $(shell find headers sources tests -name '*.[ch]pp')

# Replaces $@ by standard input only if they differ, so that make sees real changes alone.
update = { mkdir -p $(@D); cat >$@.$$$$; cmp -s $@.$$$$ $@ && rm $@.$$$$ || mv $@.$$$$ $@; }

.PHONY: all run tuning test run-tests transcripts fuzz soak benchmark install uninstall dist docs lint format clean help FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(or $(EXE),build/heatmate) ## build the program

run: build/heatmate ## build it and play
	@build/heatmate

build/heatmate $(filter-out build/heatmate,$(EXE)): $(OUT)/heatmate
	@rm -f $@ && cp $< $@

$(OUT)/heatmate: $(OUT)/sources/cli/main.o $(PRODUCT)
	@echo "  link     $@"
	@$(LINK) $^ -o $@

tuning: build/tuning ## build the program that learns the engine's weights

build/tuning: $(OUT)/sources/tuning/main.o $(call objects_of,core platform rules engine notation bots coach storage library training tuning)
	@echo "  link     $@"
	@$(LINK) $^ -o $@

$(UNITS): build/units/%.cpp: FORCE
	@printf '#include "%s"\n' $(call files_in,$*) | $(update)

$(OUT)/flags: FORCE
	@echo '$(subst ',,$(COMPILE) $(LINK))' | $(update)

$(OUT)/%/main.o: %/main.cpp $(OUT)/flags
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c $< -o $@

$(OUT)/sources/%.o: build/units/sources/%.cpp $(OUT)/flags
	@echo "  compile  sources/$*"
	@mkdir -p $(@D)
	@$(COMPILE) $(EXTRA_$*) -MMD -MP -c $< -o $@

$(OUT)/sources/engine.o: sources/engine/neural/network.bin sources/engine/human_model/people.bin
$(OUT)/sources/training.o: $(wildcard sources/training/material/*)

EXTRA_engine := $(if $(filter release,$(VARIANT)),-O3)
EXTRA_rules := $(EXTRA_engine)
# A loop that may set errno or trap cannot be vectorised.
EXTRA_tuning := $(EXTRA_engine) -fno-math-errno -fno-trapping-math $(call accepted,-mprefer-vector-width=512)

# ---- Tests

CATCH_CFLAGS = $(shell sed -n 1p build/catch2.flags)
CATCH_LIBS = $(shell sed -n 2p build/catch2.flags)
TEST_FLAGS = -Itests $(CATCH_CFLAGS) -DHEATMATE_ROOT='"$(CURDIR)"'

test: ## build and run the tests
	@$(if $(filter asan,$(VARIANT)),$(MAKE) --silent $(TEST_OBJECTS) VARIANT=check)
	@$(MAKE) run-tests VARIANT=$(patsubst release,check,$(VARIANT))

transcripts: ## record the tests' transcripts anew, after a change that is meant
	@HEATMATE_RECORD=1 $(MAKE) test TESTS='[transcript]'

# A chroot without /dev/pts cannot run the tests that need a terminal. With WERROR they fail there.
NO_TERMINAL = $(if $(WERROR)$(TESTS),,$(shell (: <>/dev/ptmx) 2>/dev/null || echo yes))

run-tests: $(OUT)/run-tests $(OUT)/heatmate
	@$(if $(NO_TERMINAL),echo "  warning  there are no pseudo-terminals here: leaving out the tests tagged [terminal]")
	HEATMATE_PROGRAM=$(abspath $(OUT)/heatmate) $(OUT)/run-tests $(if $(NO_TERMINAL),'~[terminal]',$(TESTS))

build/catch2.flags: FORCE
	@flags=$$(CXX='$(CXX)' CATCH2_PREFIX='$(CATCH2_PREFIX)' sh tests/support/find-catch2.sh) \
		&& echo "$$flags" | $(update)

$(OUT)/tests/%.o: build/units/tests/%.cpp build/catch2.flags $(OUT)/flags
	@echo "  compile  tests/$*"
	@mkdir -p $(@D)
	@$(COMPILE) $(TEST_FLAGS) -O0 -MMD -MP -c $< -o $@

$(OUT)/catch-main.o: tests/support/main.cpp build/catch2.flags $(OUT)/flags
	@$(COMPILE) $(TEST_FLAGS) -O0 -c $< -o $@

# The modules come first, so that the linker takes their optimised copies of inline functions.
$(OUT)/run-tests: $(call objects_of,$(MODULES)) $(TEST_OBJECTS)
	@echo "  link     $@"
	@$(LINK) $^ $(CATCH_LIBS) -o $@

# ---- Fuzzers, the soak and the benchmarks

FUZZERS ?= $(basename $(notdir $(wildcard tests/fuzz/*.cpp)))
FUZZ_SECONDS ?= 600

fuzz: ## run each libFuzzer target for FUZZ_SECONDS (needs clang)
	@$(MAKE) $(FUZZERS:%=fuzz-%) VARIANT=fuzz CXX=clang++

$(OUT)/fuzzer-%: tests/fuzz/%.cpp $(PRODUCT)
	@echo "  link     $@"
	@$(COMPILE) -Itests -fsanitize=fuzzer $^ -o $@

fuzz-%: $(OUT)/fuzzer-% FORCE
	@mkdir -p $(OUT)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -max_len=2048 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(OUT)/$*- $(OUT)/corpus/$* tests/data >$(OUT)/$*.log 2>&1 \
		|| { tail -n 40 $(OUT)/$*.log; exit 1; }
	@echo "  fuzzed   $*: $$(tail -n 1 $(OUT)/$*.log)"

soak: ## long random use under the sanitizers
	@$(MAKE) soak-games-2000 soak-use-100000 VARIANT=asan
	@$(MAKE) soak-uci-3000 VARIANT=tsan

$(OUT)/soak: $(wildcard tests/soak/*.cpp) $(PRODUCT)
	@echo "  link     $@"
	@$(COMPILE) -Itests $^ -o $@

soak-%: $(OUT)/soak FORCE
	$< $(subst -, ,$*)

build/many-games: tests/bench/many_games.cpp $(PRODUCT)
	@echo "  link     $@"
	@$(COMPILE) $^ -o $@

benchmark: build/heatmate build/many-games ## measure beside the peers; see docs/performance.md
	python3 tests/bench/run.py $(BENCH)

# ---- Install

BINDIR := $(DESTDIR)$(PREFIX)/bin
SHARE := $(DESTDIR)$(PREFIX)/share
# Each document, and where it goes under SHARE.
DOCUMENTS := docs/heatmate.6:man/man6/heatmate.6 \
	docs/completions/heatmate.bash:bash-completion/completions/heatmate \
	docs/completions/heatmate.zsh:zsh/site-functions/_heatmate \
	docs/completions/heatmate.fish:fish/vendor_completions.d/heatmate.fish

install: build/heatmate ## install under PREFIX, with the manual page and the completions
	install -d "$(BINDIR)"
	install -m 755 build/heatmate "$(BINDIR)/heatmate"
	@for pair in $(DOCUMENTS); do target="$(SHARE)/$${pair#*:}"; \
		install -d "$${target%/*}" && install -m 644 "$${pair%:*}" "$$target" || exit 1; done

uninstall: ## remove what install put there
	rm -f "$(BINDIR)/heatmate"
	@for pair in $(DOCUMENTS); do rm -f "$(SHARE)/$${pair#*:}"; done

dist: ## write build/heatmate-VERSION.tar.gz
	@rm -rf build/heatmate-$(VERSION) && mkdir -p build/heatmate-$(VERSION)
	@cp -R Makefile README.md .ci .clang-format .clang-tidy docs headers sources tests build/heatmate-$(VERSION)
	@chmod -R u+w,go=u,go-w build/heatmate-$(VERSION)
	tar -C build -czf build/heatmate-$(VERSION).tar.gz heatmate-$(VERSION)
	@rm -rf build/heatmate-$(VERSION)

docs: build/heatmate ## renew the tables of commands, the manual page and the completions
	build/heatmate reference markdown >docs/reference.md
	build/heatmate reference man >docs/heatmate.6
	for shell in bash zsh fish; do build/heatmate reference $$shell >docs/completions/heatmate.$$shell; done

# ---- Lint

LINTED := $(UNITS) $(wildcard sources/*/main.cpp tests/fuzz/*.cpp tests/soak/*.cpp tests/bench/*.cpp)

lint: $(LINTED:%=tidy/%) ## clang-format, clang-tidy and the include rule
	@clang-format --dry-run --Werror $(ALL_CODE)
	sh .ci/check-includes

tidy/%: % build/catch2.flags FORCE
	@echo "  tidy     $(patsubst build/units/%.cpp,%,$<)"
	@clang-tidy --quiet --config-file=.clang-tidy $(if $(findstring tests/,$<),$(TIDY_TESTS)) $< \
		-- $(LANGUAGE) $(TEST_FLAGS) -fno-caret-diagnostics

# Catch2's macros expand to branches and loops that no reader sees.
TIDY_TESTS := --checks=-readability-function-cognitive-complexity,-readability-function-size

format: ## lay the code out with clang-format
	@clang-format -i $(ALL_CODE)

clean: ## remove everything that was built
	rm -rf build

help: ## this list
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/  make \1	\2/p' Makefile | expand -t 20

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)
