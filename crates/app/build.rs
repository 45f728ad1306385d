//! Gives the Windows program its icon.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon("icon.ico").set("ProductName", "Ninefold").set("FileDescription", "Ninefold");
        resource.compile()?;
    }
    Ok(())
}
