//! As little of OpenCL as one launch needs. A real program takes this from a crate, and releases what it makes.

use std::ffi::{c_void, CString};
use std::mem::{size_of, size_of_val};
use std::os::raw::c_char;
use std::ptr::{null, null_mut};

pub type Handle = *mut c_void;
const NONE: Handle = null_mut();
const DEVICE_TYPE_ALL: u64 = 0xffff_ffff;
const MEM_WRITE_ONLY: u64 = 2;

extern "system" {
    fn clGetPlatformIDs(_: u32, _: *mut Handle, _: *mut u32) -> i32;
    fn clGetDeviceIDs(_: Handle, _: u64, _: u32, _: *mut Handle, _: *mut u32) -> i32;
    fn clCreateContext(_: Handle, _: u32, _: *const Handle, _: Handle, _: Handle, _: *mut i32) -> Handle;
    fn clCreateCommandQueue(_: Handle, _: Handle, _: u64, _: *mut i32) -> Handle;
    fn clCreateBuffer(_: Handle, _: u64, _: usize, _: Handle, _: *mut i32) -> Handle;
    fn clCreateKernel(_: Handle, _: *const c_char, _: *mut i32) -> Handle;
    fn clSetKernelArg(_: Handle, _: u32, _: usize, _: *const Handle) -> i32;
    fn clEnqueueNDRangeKernel(
        _: Handle, _: Handle, _: u32, _: *const usize, _: *const usize, _: *const usize, _: u32, _: Handle, _: Handle,
    ) -> i32;
    fn clEnqueueReadBuffer(
        _: Handle, _: Handle, _: u32, _: usize, _: usize, _: *mut u32, _: u32, _: Handle, _: Handle,
    ) -> i32;
}

fn check(code: i32) -> Result<(), String> {
    if code == 0 { Ok(()) } else { Err(format!("OpenCL error {code}")) }
}

/// Returns a context and its device.
pub unsafe fn first_device() -> Result<(Handle, Handle), String> {
    let (mut platform, mut device, mut code) = (NONE, NONE, 0);
    check(clGetPlatformIDs(1, &mut platform, null_mut()))?;
    check(clGetDeviceIDs(platform, DEVICE_TYPE_ALL, 1, &mut device, null_mut()))?;
    let context = clCreateContext(NONE, 1, &device, NONE, NONE, &mut code);
    check(code).map(|_| (context, device))
}

/// Runs the kernel once for each element. A handle that could not be made fails the call that uses it.
pub unsafe fn fill(context: Handle, device: Handle, program: Handle, name: &str, out: &mut [u32]) -> Result<(), String> {
    let name = CString::new(name).unwrap();
    let kernel = clCreateKernel(program, name.as_ptr(), null_mut());
    let queue = clCreateCommandQueue(context, device, 0, null_mut());
    let buffer = clCreateBuffer(context, MEM_WRITE_ONLY, size_of_val(out), NONE, null_mut());
    check(clSetKernelArg(kernel, 0, size_of::<Handle>(), &buffer))?;
    check(clEnqueueNDRangeKernel(queue, kernel, 1, null(), &out.len(), null(), 0, NONE, NONE))?;
    check(clEnqueueReadBuffer(queue, buffer, 1, 0, size_of_val(out), out.as_mut_ptr(), 0, NONE, NONE))
}
