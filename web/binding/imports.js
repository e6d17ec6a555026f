// Tells the linker what library/start.ts gives the module, so that any other missing symbol stays an error.
/* global LibraryManager, mergeInto */
mergeInto(LibraryManager.library, { taut_call_back: function () {}, taut_throw: function () {} });
