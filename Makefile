# Shortcuts for the CMake presets. Every target but `build` first installs the packages that it needs.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake --preset release --log-level=WARNING

.PHONY: build demo view test sanitize lint format clean
.NOTPARALLEL:

build: build/build.ninja
	cmake --build build --parallel $(JOBS) --target taut

build/build.ninja:
	$(CONFIGURE) -DTAUT_TESTS=OFF

demo:
	@scripts/install-packages build
	@$(MAKE) --no-print-directory build
	build/taut path maps/harbor.txt --from 2,2 --to 68,20 --algorithm theta
	@echo
	build/taut bench maps/harbor.txt maps/harbor.scen
	build/taut bench

view:
	@scripts/install-packages build viewer
	$(CONFIGURE) -DTAUT_VIEWER=ON $(if $(wildcard build/build.ninja),,-DTAUT_TESTS=OFF)
	@$(MAKE) --no-print-directory build
	build/taut view

test:
	@scripts/install-packages build viewer test
	$(CONFIGURE) -DTAUT_VIEWER=ON -DTAUT_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build --parallel $(JOBS)
	ctest --preset release --parallel $(JOBS)
	npm --prefix web run --silent lint
	scripts/test-python
	scripts/lint-python

sanitize:
	@scripts/install-packages build test sanitize
	cmake --preset sanitize --log-level=WARNING
	cmake --build build-sanitize --parallel $(JOBS)
	ctest --preset sanitize --parallel $(JOBS)

lint:
	@scripts/install-packages build viewer test lint
	scripts/format --check
	shellcheck .ci/run scripts/*
	scripts/tidy

format:
	@scripts/install-packages lint
	scripts/format
	scripts/lint-python --fix

clean:
	rm -rf build build-*/
