//! What the views ask of a snapshot. Any question may take a pass over the heap, so a worker answers, and a view asks
//! again in every frame until it has its answer.

use crate::graph::{Branch, FieldValue, Inspection, NodeId, Referrers, Root, Row, Serial, Snapshot, Trail};
use crate::text::Text;
use crate::ui::worker::{Crash, Task, Worker};
use crate::units::Bytes;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Beyond this many, those that are not on the screen are forgotten.
const MOST_KEPT: usize = 2_000;
const PREVIEW_CHARACTERS: usize = 60;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Listed {
    /// With whether collections and chains are folded.
    Under(Branch, bool),
    Instances(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Question {
    /// With how many get a row of their own.
    Entries(Listed, usize),
    Details(Serial),
    Referrers(Serial),
    Path {
        to: Serial,
        counts_weak: bool,
    },
    SuspectPath(usize),
}

/// `None` where there is no such object, or no path to it.
#[derive(Clone)]
enum Answer {
    Entries(Arc<[Entry]>),
    Details(Option<Arc<Details>>),
    Referrers(Arc<Referrers>),
    Path(Option<Arc<Path>>),
    /// It is not asked again, or it would hold up every other.
    Crashed,
}

/// A row of the dominator tree, or a dead instance.
pub struct Entry {
    pub row: Row,
    /// `None` where it stands for several.
    pub object: Option<NodeId>,
    pub is_garbage: bool,
    root: Option<Root>,
    field: Option<String>,
    preview: Option<String>,
}

pub struct Details {
    pub id: NodeId,
    pub retained: Option<Bytes>,
    pub inspection: Option<Inspection>,
    /// For each field, the object in it and the start of its text.
    pub targets: Vec<Option<(NodeId, Option<String>)>>,
}

pub struct Path {
    pub trail: Trail,
    /// By step.
    pub retained: Vec<Bytes>,
}

impl Entry {
    pub fn name(&self, snapshot: &Snapshot, text: Text) -> String {
        let graph = snapshot.graph();
        self.object.map_or_else(|| text.dumped_crowd(graph, &self.row), |id| text.dumped_object(graph, id))
    }

    /// Where it is kept, and what it says.
    pub fn note(&self, text: Text) -> String {
        let place = self.root.as_ref().map(|root| text.root_in_brief(root));
        let place = place.or_else(|| self.field.as_ref().map(|field| format!(".{field}")));
        self.preview.iter().cloned().chain(place).collect::<Vec<_>>().join("  ")
    }
}

pub struct Answers {
    worker: Worker<Vec<Question>, (Question, Result<Answer, Crash>)>,
    known: FxHashMap<Question, Answer>,
    /// In this frame.
    asked: Vec<Question>,
    under_way: Vec<Question>,
    pub crash: Option<Crash>,
}

macro_rules! ask {
    ($answers:expr, $question:expr, $kind:ident) => {
        match $answers.ask($question) {
            Some(Answer::$kind(answer)) => Some(answer),
            _ => None,
        }
    };
}

impl Answers {
    pub fn new(window: &egui::Context, snapshot: Arc<Snapshot>) -> Self {
        let worker = Worker::spawn(window, Task::QueryDump, move |(): &mut (), questions: Vec<Question>, job| {
            for question in questions.into_iter().take_while(|_| !job.is_superseded()) {
                job.reply((question.clone(), Crash::catch(|| answer(&snapshot, question))));
            }
        });
        Self { worker, known: FxHashMap::default(), asked: Vec::new(), under_way: Vec::new(), crash: None }
    }

    pub fn is_working(&self) -> bool {
        self.worker.is_busy()
    }

    pub fn receive(&mut self) {
        while let Some(reply) = self.worker.receive() {
            match reply {
                Ok((question, answer)) => {
                    self.under_way.retain(|other| *other != question);
                    self.crash = answer.as_ref().err().cloned().or(self.crash.take());
                    self.known.insert(question, answer.unwrap_or(Answer::Crashed));
                }
                Err(crash) => self.crash = Some(crash),
            }
        }
    }

    pub fn recover(&mut self) {
        self.known.retain(|_, answer| !matches!(answer, Answer::Crashed));
        (self.under_way, self.crash) = (Vec::new(), None);
    }

    /// Comes after the views have asked.
    pub fn request(&mut self) {
        let mut asked = std::mem::take(&mut self.asked);
        if self.known.len() > MOST_KEPT {
            self.known.retain(|question, _| asked.contains(question));
        }
        asked.retain(|question| !self.known.contains_key(question));
        asked.dedup();
        if asked.iter().any(|question| !self.under_way.contains(question)) {
            // These two search the whole graph.
            asked.sort_by_key(|it| matches!(it, Question::Referrers(_) | Question::Path { counts_weak: true, .. }));
            self.under_way.clone_from(&asked);
            self.worker.request(asked);
        }
    }

    fn ask(&mut self, question: Question) -> Option<Answer> {
        let answer = self.known.get(&question).cloned();
        self.asked.push(question);
        answer
    }

    pub fn entries(&mut self, listed: Listed) -> Option<Arc<[Entry]>> {
        self.entries_up_to(Snapshot::USUAL_ROWS, listed)
    }

    pub fn entries_up_to(&mut self, most: usize, listed: Listed) -> Option<Arc<[Entry]>> {
        ask!(self, Question::Entries(listed, most), Entries)
    }

    pub fn details(&mut self, of: Serial) -> Option<Option<Arc<Details>>> {
        ask!(self, Question::Details(of), Details)
    }

    pub fn referrers(&mut self, of: Serial) -> Option<Arc<Referrers>> {
        ask!(self, Question::Referrers(of), Referrers)
    }

    pub fn path(&mut self, to: Serial, counts_weak: bool) -> Option<Option<Arc<Path>>> {
        ask!(self, Question::Path { to, counts_weak }, Path)
    }

    pub fn suspect_path(&mut self, index: usize) -> Option<Option<Arc<Path>>> {
        ask!(self, Question::SuspectPath(index), Path)
    }
}

fn answer(snapshot: &Snapshot, question: Question) -> Answer {
    let find = |serial| snapshot.graph().find(serial);
    let path = |trail: Option<Trail>| {
        Answer::Path(trail.map(|trail| {
            let retained = trail.steps.iter().map(|step| snapshot.retained(step.node).unwrap_or_default()).collect();
            Arc::new(Path { trail, retained })
        }))
    };
    match question {
        Question::Entries(listed, most) => Answer::Entries(entries(snapshot, listed, most)),
        Question::Details(of) => Answer::Details(find(of).map(|id| Arc::new(details(snapshot, id)))),
        Question::Referrers(of) => {
            Answer::Referrers(Arc::new(find(of).map(|id| snapshot.referrers(id)).unwrap_or_default()))
        }
        Question::Path { to, counts_weak } => path(find(to).and_then(|id| snapshot.trail(id, counts_weak))),
        Question::SuspectPath(index) => path(snapshot.suspects.get(index).map(|suspect| suspect.trail.clone())),
    }
}

fn entries(snapshot: &Snapshot, listed: Listed, most: usize) -> Arc<[Entry]> {
    let graph = snapshot.graph();
    let (live, dead) = match listed {
        Listed::Under(branch, folds) => (snapshot.rows_up_to(most, branch, folds), Vec::new()),
        Listed::Instances(class) => (snapshot.instances_up_to(most, &class), snapshot.garbage_of(&class)),
    };
    let dead = dead.into_iter().map(|node| {
        let (objects, shallow) = (graph.count(node), graph.size(node));
        (Row { branch: Branch::Rest, node, objects, shallow, retained: Bytes::ZERO, has_rows: false }, true)
    });
    let field = |id| {
        let holder = snapshot.analysis.holder(id).filter(|&holder| !graph.class_of(holder).is_array)?;
        Some(graph.field(holder, graph.edge_between(holder, id)?)?.name.clone())
    };
    let entry = |(row, is_garbage): (Row, bool)| {
        let object = (is_garbage || matches!(row.branch, Branch::Object(_))).then_some(row.node);
        let rooted = object.filter(|&id| snapshot.analysis.holder(id).is_none());
        let root = rooted.and_then(|id| graph.root_of(id)).cloned();
        let preview = object.and_then(|id| preview(snapshot, id));
        Entry { row, object, is_garbage, root, field: object.and_then(field), preview }
    };
    live.into_iter().map(|row| (row, false)).chain(dead).map(entry).collect()
}

fn details(snapshot: &Snapshot, id: NodeId) -> Details {
    let (graph, inspection) = (snapshot.graph(), snapshot.inspect(id));
    let fields = inspection.as_ref().map_or(&[][..], |inspection| &inspection.fields);
    let target = |(_, value): &(String, FieldValue)| {
        let &FieldValue::Object(serial) = value else { return None };
        let mut near = graph.edges_of(id).take(fields.len()).map(|edge| edge.target);
        let target = near.find(|&target| graph.node(target).serial == serial).or_else(|| graph.find(serial))?;
        Some((target, preview(snapshot, target)))
    };
    Details { id, retained: snapshot.retained(id), targets: fields.iter().map(target).collect(), inspection }
}

/// The start of a string, in quotes.
fn preview(snapshot: &Snapshot, id: NodeId) -> Option<String> {
    let is_string = snapshot.graph().class_of(id).name == "java.lang.String";
    let mut text = is_string.then(|| snapshot.inspect(id))??.text?;
    if let Some((end, _)) = text.char_indices().nth(PREVIEW_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    Some(format!("{text:?}"))
}
