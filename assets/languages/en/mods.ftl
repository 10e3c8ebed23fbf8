### The Mods screen, and what is said of mods elsewhere.

mods-back = Back
mods-preview = Preview
mods-open-folder = Open folder
mods-add-examples = Add examples
mods-new = New mod
mods-page-of = { $page }/{ $pages }

## The list

mods-none-heading = No mods yet
mods-none = A mod is a folder or zip of shaders, pictures, sounds or levels. Drop a zip on this window, add the examples, or start your own.
mods-disabled-heading = Mods are off
mods-disabled = Popcade was started with --no-mods.
mods-from-command-line = { $file }, from the command line
mods-switch = Use { $name }
mods-raise = Move up
mods-lower = Move down
mods-order = Higher mods win
mods-list-page = Page of mods

## The chosen mod

mods-values =
    { $count ->
        [0] Adjust
       *[other] Adjust ({ $count })
    }
mods-problems =
    { $count ->
        [0] Problems
       *[other] Problems ({ $count })
    }
mods-tab-page = Page of this tab
mods-version = Version { $version }
mods-author = By { $author }
mods-version-and-author = Version { $version }, by { $author }
mods-unreadable = This mod cannot be opened. The Problems tab says why.
mods-show-files = Show its files
mods-no-values = It has nothing to adjust.
mods-red-of = { $name }: red
mods-green-of = { $name }: green
mods-blue-of = { $name }: blue
mods-remove = Remove
mods-removed = { $name } is removed.
mods-undo = Undo
mods-reset = Reset
mods-checking = Checking…
mods-no-problems = Every file is in order.
mods-finding-error = Cannot be used: { $cause }
mods-finding-warning = Warning: { $cause }
mods-no-content = It has no shaders, assets or levels.

## Notices

mods-cannot-install = Mods cannot be installed while --no-mods is given.
mods-key-reminder = Mods are on. F8 sets them aside.
mods-set-aside = Mods are off for now. F8 brings them back.
mods-brought-back = Mods are back on.
mods-none-on = No mods are on.

## After a crash

mods-crash-title = After a crash
mods-crash-question =
    { $others ->
        [0] Popcade did not close properly last time, with these mods on: { $mods }. Leave them off?
       *[other] Popcade did not close properly last time, with these mods on: { $mods } and { $others } more. Leave them off?
    }
mods-crash-leave-off = Leave them off
mods-crash-switch-on = Switch them on
