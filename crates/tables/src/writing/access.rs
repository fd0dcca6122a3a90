//! Who may read a file, carried over to the file that replaces it.

use std::fs;
use std::path::Path;

/// Gives `new` the owner, permissions, ACL and extended attributes of the file `old`, as far as the
/// system allows: not every user may give a file away, and not every disk keeps attributes.
pub(super) fn inherit(old: &Path, new: &Path) {
    let Some(metadata) = old.symlink_metadata().ok().filter(fs::Metadata::is_file) else {
        return;
    };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, chown};
        // These are two calls because a user may be allowed to set the group but not the owner.
        _ = chown(new, None, Some(metadata.gid()));
        _ = chown(new, Some(metadata.uid()), None);
        for name in xattr::list(old).into_iter().flatten() {
            if let Ok(Some(content)) = xattr::get(old, &name) {
                _ = xattr::set(new, &name, &content);
            }
        }
    }
    _ = fs::set_permissions(new, metadata.permissions());
}
