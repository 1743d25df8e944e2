//! The report, the table of pauses and the picture of the window, from the menu to the file.

use crate::hotspot::Lines;
use crate::report::Report;
use crate::session::Session;
use crate::simulation::Run;
use crate::text::Text;
use crate::tr;
use crate::ui::action::{Action, FileAction, Purpose};
use crate::ui::files::Files;
use egui::{ColorImage, Context, Ui};
use std::io::{self, Write};
use std::sync::{Arc, mpsc};
use strum::VariantArray;

/// In seconds, for the menu to fade out of the picture.
const MENU_FADES: f64 = 0.3;

/// It prints as the extension of its files.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Html,
    Csv,
    Png,
}

pub fn share_menu(ui: &mut Ui, text: Text, actions: &mut Vec<Action>) {
    let mut items = |ui: &mut Ui, is_typed| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for &form in Form::VARIANTS {
            let id = format!("share-{}{}", <&str>::from(form), if is_typed { "-typed" } else { "" });
            actions.extend(ui.button(tr!(text, &id)).clicked().then_some(Action::Share { form, is_typed }));
        }
    };
    ui.menu_button(tr!(text, "share-menu"), |ui| {
        items(ui, false);
        ui.separator();
        items(ui, true);
    });
}

/// What is to be written, as it was when it was asked for. A worker turns it into bytes.
#[derive(Clone)]
pub enum Parcel {
    Lines(Arc<Lines>),
    Picture(Arc<ColorImage>),
    /// Without a `run`, of the session's real one.
    Report {
        form: Form,
        session: Box<Session>,
        name: String,
        run: Option<Arc<Run>>,
        text: Text,
    },
}

impl std::fmt::Debug for Parcel {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Parcel")
    }
}

impl Parcel {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Lines(lines) => lines.pieces().try_for_each(|piece| out.write_all(piece)),
            Self::Picture(image) => {
                let mut encoder = png::Encoder::new(out, image.width() as u32, image.height() as u32);
                encoder.set_color(png::ColorType::Rgb);
                let pixels: Vec<_> =
                    image.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
                let mut writer = encoder.write_header()?;
                writer.write_image_data(&pixels)?;
                Ok(writer.finish()?)
            }
            Self::Report { form, session, name, run, text } => {
                let report = match (&session.real, run) {
                    (Some(real), None) => Report::of_real(session, name, real, *text),
                    (_, Some(run)) => Report::of_run(session, name, run, *text),
                    (None, None) => return Err(io::Error::other(tr!(text, "share-no-run"))),
                };
                if *form == Form::Csv { report.write_csv(out) } else { report.write_html(out) }
            }
        }
    }
}

/// Takes the picture before any dialog covers it.
#[derive(Default)]
pub struct Sharer {
    /// When to take it, and whether its path will be typed.
    due: Option<(f64, bool)>,
    taken: Option<mpsc::Receiver<FileAction>>,
}

impl Sharer {
    pub fn begin(
        &mut self,
        form: Form,
        is_typed: bool,
        run: Option<Arc<Run>>,
        files: &mut Files,
        window: &Context,
        text: Text,
    ) {
        if form == Form::Png {
            self.due = Some((window.input(|input| input.time) + MENU_FADES, is_typed));
        } else {
            let (session, name) = (Box::new(files.document.session.clone()), files.document.name(text));
            let parcel = Parcel::Report { form, session, name, run, text };
            files.apply(FileAction::Export { purpose: Purpose::Share(form), parcel, is_typed }, text);
        }
    }

    pub fn update(&mut self, window: &Context) -> Option<Action> {
        if let Some((_, is_typed)) = self.due.take_if(|due| window.input(|input| input.time) >= due.0) {
            let ((outbox, inbox), waker) = (mpsc::channel(), window.clone());
            self.taken = Some(inbox);
            window.request_screenshot(move |image| {
                let (purpose, parcel) = (Purpose::Share(Form::Png), Parcel::Picture(image));
                _ = outbox.send(FileAction::Export { purpose, parcel, is_typed });
                waker.request_repaint();
            });
        } else if self.due.is_some() {
            window.request_repaint();
        }
        self.taken.as_ref()?.try_recv().ok().map(Action::File)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Color32;

    #[test]
    fn a_picture_reads_back_pixel_for_pixel() {
        let image = ColorImage::new([2, 1], vec![Color32::from_rgb(1, 2, 3), Color32::from_rgb(250, 0, 9)]);
        let (mut file, mut pixels) = (Vec::new(), [0; 6]);
        Parcel::Picture(image.into()).write(&mut file).unwrap();
        png::Decoder::new(io::Cursor::new(file)).read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert_eq!(pixels, [1, 2, 3, 250, 0, 9]);
    }
}
