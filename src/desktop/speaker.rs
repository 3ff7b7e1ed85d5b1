//! The sound device. With none there is silence, and no error.

use crate::app::MixerHandle;
use crate::app::mixer::RATE;

const CHANNELS: u16 = 2;
/// The frames that a device buffers: 80 ms, which outlasts the hiccups of a busy machine.
const PERIOD: u32 = 3528;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Speaker;
#[cfg(target_os = "linux")]
pub use linux::Speaker;

#[cfg(target_os = "linux")]
mod linux {
    use super::{CHANNELS, MixerHandle, PERIOD, RATE};
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    /// Sound stops when it is dropped.
    pub struct Speaker {
        _device: Box<dyn std::any::Any>,
    }

    impl Speaker {
        pub fn open(mixer: MixerHandle) -> Option<Speaker> {
            // ALSA prints a page of complaints on a machine with no sound card.
            let _quiet = gag::Gag::stderr();
            let mut builder = DeviceBuilder::playback().f32();
            builder.playback_channels(CHANNELS.into()).sample_rate(RATE.try_into().ok()?);
            builder.period_size_frames(PERIOD);
            let mut device = builder.with_callback(move |_, out| mixer.fill(out)).ok()?;
            device.device_start().ok()?;
            Some(Speaker { _device: Box::new(device) })
        }

        /// The sound server follows a change of device by itself.
        pub fn follow_default_device(&mut self) {}
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::{CHANNELS, MixerHandle, PERIOD, RATE};
    use crate::sim::TICKS_PER_SECOND;
    use rodio::cpal::traits::{DeviceTrait, HostTrait};
    use rodio::cpal::{self, BufferSize, DeviceId, ErrorKind, default_host};
    use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    /// The mixer's samples as one endless span. rodio starts its resampler afresh at the end of each span, which ticks.
    struct Stream {
        mixer: MixerHandle,
        block: [f32; 1024],
        taken: usize,
    }

    impl Iterator for Stream {
        type Item = f32;

        fn next(&mut self) -> Option<f32> {
            if self.taken == 0 {
                self.mixer.fill(&mut self.block);
            }
            let sample = self.block[self.taken];
            self.taken = (self.taken + 1) % self.block.len();
            Some(sample)
        }
    }

    impl Source for Stream {
        fn current_span_len(&self) -> Option<usize> {
            None
        }

        fn channels(&self) -> ChannelCount {
            const { ChannelCount::new(CHANNELS).unwrap() }
        }

        fn sample_rate(&self) -> SampleRate {
            const { SampleRate::new(RATE).unwrap() }
        }

        fn total_duration(&self) -> Option<Duration> {
            None
        }
    }

    /// The stream plays on after an underrun or a mere notice, and opening it again would make a gap.
    fn is_fatal(error: &cpal::Error) -> bool {
        !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
    }

    pub struct Speaker {
        mixer: MixerHandle,
        open: Option<(MixerDeviceSink, Option<DeviceId>)>,
        has_failed: Arc<AtomicBool>,
        ticks: u32,
    }

    impl Speaker {
        pub fn open(mixer: MixerHandle) -> Option<Speaker> {
            let mut speaker = Speaker { mixer, open: None, has_failed: Arc::default(), ticks: 0 };
            speaker.open = speaker.open_default();
            Some(speaker)
        }

        fn open_default(&self) -> Option<(MixerDeviceSink, Option<DeviceId>)> {
            let device = default_host().default_output_device()?;
            let id = device.id().ok();
            let has_failed = self.has_failed.clone();
            let builder =
                DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BufferSize::Fixed(PERIOD));
            let builder = builder.with_error_callback(move |error| {
                if is_fatal(&error) {
                    has_failed.store(true, Ordering::Relaxed);
                }
            });
            let mut sink = builder.open_sink_or_fallback().ok()?;
            sink.log_on_drop(false);
            sink.mixer().add(Stream { mixer: self.mixer.clone(), block: [0.0; 1024], taken: 0 });
            Some((sink, id))
        }

        /// Call this on each tick. Once a second it looks whether the device has gone, or another is now the default.
        pub fn follow_default_device(&mut self) {
            self.ticks = (self.ticks + 1) % TICKS_PER_SECOND;
            if self.ticks != 0 {
                return;
            }
            let wanted = default_host().default_output_device().and_then(|device| device.id().ok());
            let is_stale = self.open.as_ref().is_none_or(|(_, id)| *id != wanted);
            if self.has_failed.swap(false, Ordering::Relaxed) || is_stale {
                self.open = None;
                self.open = self.open_default();
            }
        }
    }
}
