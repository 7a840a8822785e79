//! A chat endpoint on loopback, which answers as a test tells it to and keeps what it was sent.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub struct Asked {
    /// Counts requests from 0.
    pub number: usize,
    /// The request line and headers, in lower case.
    pub head: String,
    pub body: Value,
}

impl Asked {
    pub fn kind(&self) -> &str {
        self.body["response_format"]["json_schema"]["name"].as_str().unwrap_or("plain")
    }

    /// A reply that fits the schema, with `words` in every text.
    pub fn fitting(&self, words: &str) -> String {
        let fields = self.body["response_format"]["json_schema"]["schema"]["properties"].as_object().unwrap();
        let value = |name: &str| match name {
            "effects" => json!([]),
            "rating" => json!("very_strong"),
            _ => json!(words),
        };
        saying(&fields.keys().map(|name| (name.as_str(), value(name))).collect::<Value>().to_string())
    }
}

/// A whole response. `status` may be followed by headers.
pub fn response(status: &str, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len())
}

pub fn saying(content: &str) -> String {
    response("200 OK", &json!({ "choices": [{ "message": { "role": "assistant", "content": content } }] }).to_string())
}

pub struct Mock {
    pub url: String,
    asked: Arc<Mutex<Vec<Asked>>>,
}

impl Mock {
    pub fn start(answer: impl Fn(&Asked) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { url: format!("http://{}/v1", listener.local_addr().unwrap()), asked: Arc::default() };
        let (answer, all) = (Arc::new(answer), Arc::clone(&mock.asked));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (answer, all) = (Arc::clone(&answer), Arc::clone(&all));
                thread::spawn(move || {
                    let (head, body) = read(&stream)?;
                    let mut all = all.lock().unwrap();
                    let asked = Asked { number: all.len(), head, body };
                    all.push(asked.clone());
                    drop(all);
                    stream.write_all(answer(&asked).as_bytes()).ok()
                });
            }
        });
        mock
    }

    pub fn asked(&self) -> Vec<Asked> {
        self.asked.lock().unwrap().clone()
    }
}

fn read(stream: &TcpStream) -> Option<(String, Value)> {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let mut body = vec![0; head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok())?];
    reader.read_exact(&mut body).ok()?;
    Some((head, serde_json::from_slice(&body).ok()?))
}
