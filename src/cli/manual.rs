//! The man page: one page that holds every command's options.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

/// Games are in section 6.
const SECTION: &str = "6";

pub fn write(mut program: Command, out: &mut dyn Write) -> io::Result<()> {
    program = program.disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone()).section(SECTION);
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    for command in program.get_subcommands() {
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let heading = format!(".SH \"flockout {}\"\n{about}.", command.get_name());
        out.write_all(
            String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).as_bytes(),
        )?;
    }
    writeln!(out, ".SH \"EXIT STATUS\"\n{}", program.get_after_help().unwrap_or_default())
}
