# Shortcuts for the CMake presets. Every target but `build` and `install` first installs the packages that it needs.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
CONFIGURE = cmake --preset release --log-level=WARNING

.PHONY: build demo view install package libraries test-libraries test sanitize tsan lint format clean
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

install: build/build.ninja
	cmake --build build --parallel $(JOBS) --target taut_installables
	cmake --install build --strip --prefix $(PREFIX)

package:
	@scripts/install-packages build viewer package
	$(CONFIGURE) -DTAUT_VIEWER=ON $(if $(wildcard build/build.ninja),,-DTAUT_TESTS=OFF)
	cmake --build build --parallel $(JOBS) --target taut_installables taut_npm
	cd build && cpack

libraries:
	@scripts/install-packages cross
	scripts/build-libraries

test-libraries:
	@scripts/install-packages cross emulators
	TAUT_RUN=1 scripts/build-libraries

test:
	@scripts/install-packages build viewer package test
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

tsan:
	@scripts/install-packages build test
	cmake --preset tsan --log-level=WARNING
	cmake --build --preset tsan --parallel $(JOBS)
	ctest --preset tsan --parallel $(JOBS)

lint:
	@scripts/install-packages build viewer test lint
	scripts/format --check
	shellcheck .ci/run scripts/* tests/docs/bin/* tests/install/*.sh
	scripts/tidy

format:
	@scripts/install-packages lint
	scripts/format
	scripts/lint-python --fix

clean:
	rm -rf build build-*/
